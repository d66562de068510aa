#include "parser/tree.h"

#include "parser/cells.h"

#include <algorithm>
#include <map>

namespace lsb {

namespace {

class TreeBuilder
{
public:
    explicit TreeBuilder(const std::vector<Source> &sources) : m_sources(sources) { m_tree.branches.emplace_back(); }

    Tree build() &&
    {
        // Nearly always enough, and pages that stay unused cost nothing.
        m_tree.sections.reserve(m_sources[0].text->lines().size() / 6);
        m_tree.branches.reserve(m_sources[0].text->lines().size() / 10);
        readFile(0);
        abandonSection();
        reportLooseText();
        for (const OpenBlock &open : m_blocks) {
            const Branch &first = m_tree.branches[m_tree.blocks[open.block].branches.front()];
            // Prose that starts with #if has its finding already, and never had an #endif.
            if (first.condition->isValid() || contains(first.condition->text(), "("))
                report(first.directive, Syntax::MissingEndif);
        }
        return std::move(m_tree);
    }

private:
    struct OpenBlock {
        int block;
        int sectionAtStart;
        /// The time that no branch has taken so far.
        Activity remaining;
        bool hadElse = false;
        bool lacksHash = false;
    };

    const Line &lineOf(LineRef ref) const { return m_sources[ref.file].text->lines()[ref.line]; }

    void report(LineRef ref, Syntax fault, std::string_view detail = {}, std::string_view correction = {})
    {
        m_tree.faults.push_back({ref, {fault, lineOf(ref).code, std::string(detail), std::string(correction)}});
    }

    void readFile(int file)
    {
        const int count = int(m_sources[file].text->lines().size());
        int lastMarker = contains(m_sources[file].text->text(), ">>>>>>>") ? count - 1 : -1;
        while (lastMarker >= 0 && !lineOf({file, lastMarker}).code.starts_with(">>>>>>>"))
            --lastMarker;
        for (int line = 0; line < count && !m_tooDeep; ++line) {
            if (line < lastMarker && lineOf({file, line}).code.starts_with("<<<<<<<"))
                line = readConflict({file, line});
            else
                read({file, line});
        }
    }

    /// Reads the first side alone, and returns the line of the closing marker. There must be one.
    int readConflict(LineRef ref)
    {
        report(ref, Syntax::MergeConflict);
        if (m_section >= 0)
            m_tree.sections[m_section].hasLostText = true;
        bool isFirstSide = true;
        for (++ref.line; !lineOf(ref).code.starts_with(">>>>>>>"); ++ref.line) {
            const std::string_view code = lineOf(ref).code;
            isFirstSide &= !code.starts_with("=======") && !code.starts_with("|||||||");
            if (isFirstSide && !m_tooDeep)
                read(ref);
        }
        return ref.line;
    }

    /// The tag that opens a template's block stands for all of its tags.
    bool skipsTemplateTag(LineRef ref, const Line &line)
    {
        const TemplateLine tag = templateLineOf(line.code);
        if (tag == TemplateLine::NextBranch)
            m_tree.strayBranches.insert(ref);
        const bool continuesBlock =
            m_openTemplates > 0 && (tag == TemplateLine::NextBranch || tag == TemplateLine::Closer);
        if (tag == TemplateLine::Opener)
            ++m_openTemplates;
        if (tag == TemplateLine::Closer && continuesBlock)
            --m_openTemplates;
        if (continuesBlock)
            extendSection(ref);
        return continuesBlock;
    }

    void checkHash(LineRef ref, OpenBlock &open)
    {
        if (!contains(firstWord(lineOf(ref).code), "#") && !std::exchange(open.lacksHash, true))
            report(ref, Syntax::MissingHash);
    }

    void loseTextAfterName(Section &section)
    {
        m_tree.faults.push_back({section.begin, {Syntax::TextAfterBegin, afterFirstWord(section.name)}});
        section.name = firstWord(section.name);
        section.hasLostText = true;
    }

    void read(LineRef ref)
    {
        const Line &line = lineOf(ref);
        switch (line.kind) {
        case LineKind::Blank: break;
        case LineKind::Comment:
        case LineKind::Content: addStatement(ref, line); break;
        case LineKind::Begin: beginSection(ref, line); break;
        case LineKind::End: endSection(ref, line); break;
        case LineKind::If: beginBlock(ref); break;
        case LineKind::Elif:
        case LineKind::Else:
        case LineKind::Endif: continueBlock(ref, line); break;
        case LineKind::Include: include(ref); break;
        }
    }

    void include(LineRef ref)
    {
        const auto &includes = m_sources[ref.file].includes;
        if (const auto target = includes.find(ref.line);
            target != includes.end() && !m_sources[target->second].text->isBinary())
            readFile(target->second);
        else
            noteUnread(ref);
        extendSection(ref);
    }

    void noteUnread(LineRef include)
    {
        m_tree.unreadLines.push_back({include, m_branch});
        if (m_section >= 0)
            m_tree.sections[m_section].hasUnreadInclude = true;
    }

    void extendSection(LineRef ref)
    {
        if (m_section >= 0)
            m_tree.sections[m_section].last = ref;
    }

    void addStatement(LineRef ref, const Line &line)
    {
        if (skipsTemplateTag(ref, line))
            return;
        if (m_section >= 0) {
            m_tree.sections[m_section].statements.push_back({ref, m_branch});
            if (line.kind == LineKind::Content)
                extendSection(ref);
        } else if (line.kind == LineKind::Comment) {
            m_tree.looseComments.push_back({{ref, m_branch}, int(m_tree.sections.size())});
        } else if (!m_looseText.isValid()) {
            m_looseText = ref;
        }
    }

    void reportLooseText()
    {
        if (m_looseText.isValid())
            report(std::exchange(m_looseText, {}), Syntax::TextOutsideSection);
    }

    void beginSection(LineRef ref, const Line &line)
    {
        if (m_section >= 0 && m_tree.sections[m_section].crossed
            && !m_tree.encloses(m_tree.sections[m_section].branch, m_branch)) {
            // Another branch's Begin for the lines that follow #endif.
            Section &shared = m_tree.sections[m_section];
            if (sameWord(shared.name, firstWord(line.argument()))) {
                while (!m_tree.encloses(shared.branch, m_branch))
                    shared.branch = m_tree.branches[shared.branch].parent;
                return;
            }
        }
        abandonSection();
        reportLooseText();
        m_section = int(m_tree.sections.size());
        Section &section = m_tree.sections.emplace_back(Section{line.argument(), ref, ref, m_branch, {}});
        section.statements.reserve(6);
        section.hasLostText = m_openTemplates > 0;
        if (contains(section.name, "="))
            loseTextAfterName(section);
    }

    void endSection(LineRef ref, const Line &line)
    {
        if (m_section < 0) {
            // The text before it is the body of a section that lost its Begin: one mistake.
            m_looseText = {};
            if (m_tree.sections.empty() || !m_tree.sections.back().crossed)
                report(ref, Syntax::StrayEnd);
            return;
        }
        Section &section = m_tree.sections[std::exchange(m_section, -1)];
        section.last = ref;
        section.closed = true;
        if (line.argument() == section.name)
            return;
        // Without this End, several words might be one name with blanks in it.
        if (!afterFirstWord(section.name).empty() && sameWord(line.argument(), firstWord(section.name)))
            loseTextAfterName(section);
        if (!sameWord(line.argument(), section.name) && !section.crossed)
            report(ref, Syntax::WrongEndName, section.name,
                   std::string(firstWord(line.code)) + ' ' + std::string(section.name));
    }

    void abandonSection()
    {
        if (m_section < 0)
            return;
        Section &section = m_tree.sections[std::exchange(m_section, -1)];
        const auto trailing =
            std::ranges::find_if(section.statements.rbegin(), section.statements.rend(), [&](const Statement &s) {
                return lineOf(s.line).kind == LineKind::Content;
            }).base();
        for (auto comment = trailing; comment != section.statements.end(); ++comment)
            m_tree.looseComments.emplace_back(*comment, int(m_tree.sections.size()));
        section.statements.erase(trailing, section.statements.end());
        if (section.crossed || section.hasUnreadInclude)
            return;
        const std::string end = "End " + std::string(section.name);
        const Line &last = lineOf(section.last);
        const bool lastIsContent = last.kind == LineKind::Content;
        if (lastIsContent && editDistance(simplified(last.code), end, 2) <= 2) {
            section.statements.pop_back();
            section.closed = true;
            report(section.last, Syntax::MisspeltEnd, section.name, end);
        } else if (lastIsContent && upperCased(last.code).ends_with(upperCased(end))
                   && m_sources[section.last.file].text->rangeOf(last.code).size() > int(last.code.size())) {
            report(section.last, Syntax::SwallowedEnd, section.name);
        } else {
            report(section.begin, Syntax::MissingEnd, section.name);
        }
    }

    void beginBlock(LineRef ref)
    {
        if (std::ssize(m_blocks) == maximumNesting) {
            m_tooDeep = true;
            report(ref, Syntax::TooDeep);
            return;
        }
        m_blocks.push_back({int(m_tree.blocks.size()), m_section, m_tree.branches[m_branch].activity});
        m_tree.blocks.emplace_back();
        checkHash(ref, m_blocks.back());
        addBranch(ref, m_branch);
    }

    void continueBlock(LineRef ref, const Line &line)
    {
        if (m_blocks.empty()) {
            if (line.kind != LineKind::Endif)
                m_tree.strayBranches.insert(ref);
            // Without its #if, the #else and the #endif of a block are one mistake.
            if (!std::exchange(m_inStrayBlock, line.kind != LineKind::Endif))
                report(ref, Syntax::StrayDirective);
            return;
        }
        if (line.kind != LineKind::Elif && !line.argument().empty())
            report(ref, Syntax::TextAfterDirective);
        OpenBlock &open = m_blocks.back();
        checkHash(ref, open);
        const int parent = m_tree.branches[m_branch].parent;
        m_tree.branches[m_branch].closer = ref;
        checkCrossing(open, line.kind != LineKind::Endif);
        if (line.kind == LineKind::Endif) {
            if (open.sectionAtStart == m_section)
                extendSection(ref);
            m_tree.blocks[open.block].endif = ref;
            m_blocks.pop_back();
            m_branch = parent;
            return;
        }
        if (open.hadElse) {
            report(ref, Syntax::BranchAfterElse);
            open.remaining = Activity::unknown();
        }
        open.hadElse = line.kind == LineKind::Else;
        addBranch(ref, parent);
    }

    void checkCrossing(const OpenBlock &open, bool anotherBranchFollows)
    {
        if (m_section == open.sectionAtStart)
            return;
        Block &block = m_tree.blocks[open.block];
        if (!std::exchange(block.crossesSection, true))
            report(m_tree.branches[block.branches.front()].directive, Syntax::BlockCrossesSection);
        for (const int section : {m_section, open.sectionAtStart}) {
            if (section >= 0)
                m_tree.sections[section].crossed = true;
        }
        if (anotherBranchFollows && open.sectionAtStart >= 0)
            m_section = open.sectionAtStart;
    }

    void addBranch(LineRef ref, int parent)
    {
        OpenBlock &open = m_blocks.back();
        Branch branch{ref, {}, open.block, parent, nullptr, open.remaining};
        if (lineOf(ref).kind != LineKind::Else) {
            branch.condition = readCondition(ref);
            // Large files repeat a few conditions thousands of times.
            const auto [split, isNew] = m_splits.try_emplace({open.remaining.identity(), branch.condition});
            if (isNew)
                split->second = {open.remaining & branch.condition->activity(),
                                 open.remaining & ~branch.condition->activity()};
            std::tie(branch.activity, open.remaining) = split->second;
        }
        m_branch = int(m_tree.branches.size());
        m_tree.branches.push_back(branch);
        m_tree.blocks[open.block].branches.push_back(m_branch);
    }

    const Condition *readCondition(LineRef ref)
    {
        const std::string_view text = lineOf(ref).argument();
        auto &condition = m_tree.conditions[text];
        if (!condition)
            condition = std::make_unique<const Condition>(text);
        for (SyntaxFault fault : condition->faults()) {
            fault.where = text.empty() ? lineOf(ref).code
                                       : text.substr(fault.where.data() - condition->text().data(), fault.where.size());
            m_tree.faults.push_back({ref, std::move(fault)});
        }
        return condition.get();
    }

    const std::vector<Source> &m_sources;
    Tree m_tree;
    std::vector<OpenBlock> m_blocks;
    std::map<std::pair<const void *, const Condition *>, std::pair<Activity, Activity>> m_splits;
    LineRef m_looseText;
    int m_section = -1;
    int m_branch = rootBranch;
    bool m_inStrayBlock = false;
    int m_openTemplates = 0;
    bool m_tooDeep = false;
};

} // namespace

bool Tree::encloses(int outer, int inner) const
{
    while (inner > outer)
        inner = branches[inner].parent;
    return inner == outer;
}

bool Tree::areKeptApart(LineRef a, LineRef b) const
{
    return a.file == b.file && strayBranches.upper_bound(a) != strayBranches.upper_bound(b);
}

Tree parseTree(const std::vector<Source> &sources)
{
    return TreeBuilder(sources).build();
}

} // namespace lsb
