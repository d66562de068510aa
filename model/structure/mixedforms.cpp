#include "model/structure/mixedforms.h"

#include "parser/cells.h"

namespace lsb {

bool isHeader(SectionKind kind, std::string_view code)
{
    int columns = 0;
    bool areKeys = true;
    forEachWord(code, [&](std::string_view column) {
        ++columns;
        areKeys = areKeys && findKey(kind, column);
    });
    return areKeys && columns > 1;
}

std::vector<FormPart> splitMixedForms(const Structure &structure, const Section &section)
{
    const auto activityOf = [&](const Statement &s) -> const Activity & {
        return structure.tree.branches[s.branch].activity;
    };
    FormPart keys{Shape::Horizontal};
    FormPart table{Shape::Table};
    int previousBranch = -1;
    for (const Statement &statement : section.statements) {
        const Line &line = structure.line(statement.line);
        if (line.kind != LineKind::Content || std::exchange(previousBranch, statement.branch) == statement.branch)
            continue;
        if (statement.branch == section.branch)
            break;
        if (activityOf(statement).overlaps(keys.activity | table.activity) != Overlap::Never
            || activityOf(statement).isUnknown())
            continue;
        if (contains(line.code, "="))
            keys.activity = keys.activity | activityOf(statement);
        else if (isHeader(findSection(section.name), line.code))
            table.activity = table.activity | activityOf(statement);
    }
    if (table.activity.occurs() == Overlap::Never || keys.activity.occurs() == Overlap::Never)
        return {};
    // A line that holds at both times is wrong at one of them, and gets its finding there.
    for (const Statement &statement : section.statements) {
        const bool inKeys = activityOf(statement).overlaps(keys.activity) != Overlap::Never;
        const bool inTable = activityOf(statement).overlaps(table.activity) != Overlap::Never;
        const bool assigns = contains(structure.line(statement.line).code, "=");
        if (inKeys || (!inTable && assigns))
            keys.statements.push_back(statement);
        if (inTable || (!inKeys && !assigns))
            table.statements.push_back(statement);
    }
    return {std::move(keys), std::move(table)};
}

} // namespace lsb
