#include "model/edit/take/bytext.h"

#include "model/base/tr.h"
#include "model/compare/changedfiles.h"
#include "model/edit/take/frames.h"
#include "model/edit/take/takenlines.h"
#include "model/structure/comments.h"

namespace lsb {

namespace {

struct Chosen {
    /// By Written::keyOf(), with whether the entry is in both versions.
    std::map<std::string, bool> entries;
    std::set<std::string> lines;
    /// The entries that say the same in both.
    std::set<std::string> unchanged = {};
};

bool haveSameColumns(const Sides &sides, const Entry &ours, const Entry &theirs)
{
    return ours.shape != Shape::Row || theirs.shape != Shape::Row
           || std::ranges::equal(sides.ours.headers[ours.header].columns, sides.theirs.headers[theirs.header].columns,
                                 {}, &Column::text, &Column::text);
}

Chosen chosenIn(const Sides &sides)
{
    Chosen choice{{}, sides.lines};
    const auto add = [&](const EntryPair &pair) {
        for (const Entry *entry : pair.entries.before)
            choice.entries[Written::keyOf(sides.ours, *entry)] = pair.isInBoth();
        for (const Entry *entry : pair.entries.after)
            choice.entries[Written::keyOf(sides.theirs, *entry)] = pair.isInBoth();
    };
    std::set<int> tables;
    for (const EntryPair &pair : sides.open) {
        add(pair);
        for (const Entry *entry : pair.entries.before)
            tables.insert(entry->table);
    }
    for (const EntryPair &pair : sides.diff.pairs) {
        if (!pair.isInBoth())
            continue;
        const Entry &own = *pair.entries.before.front();
        if (pair.changes.empty())
            choice.unchanged.insert(Written::keyOf(sides.ours, own));
        // A column comes and goes in all rows.
        const bool sharesColumn =
            tables.contains(own.table) && !haveSameColumns(sides, own, *pair.entries.after.front());
        if (pair.changes.empty() && (sharesColumn || (sides.differInOrder && own.kind == SectionKind::Pool)))
            add(pair);
    }
    for (const auto &[own, other] : sides.expectations)
        choice.entries[own ? Written::keyOf(sides.ours, *own) : Written::keyOf(sides.theirs, *other)] = false;
    return choice;
}

bool isRemark(const Line &line)
{
    return !line.comment.empty() && !isGrantMark(line) && !annotationIn(line.comment, "until");
}

class Tagger
{
public:
    Tagger(const Snapshot &snapshot, const Snapshot &other, const Chosen &choice)
        : m_snapshot(snapshot), m_choice(choice)
    {
        for (int file = 0; file < snapshot.fileCount(); ++file)
            files.emplace_back(snapshot.text(file));
        for (const Entry &entry : snapshot.entries) {
            if (entry.shape != Shape::Table)
                tagEntry(entry);
        }
        for (const Frame &frame : framesOf(snapshot, &other))
            tagFrame(frame);
        for (TaggedText &file : files) {
            for (std::size_t index = 0; index < file.tags.size() && !choice.lines.empty(); ++index) {
                if (choice.lines.contains(simplified(file.text.lines()[index].code)))
                    file.tags[index] = {"#", true};
            }
        }
    }

    std::vector<TaggedText> files;
    /// Those on chosen lines that must not be lost.
    std::set<LineRef> remarks;

private:
    void tagEntry(const Entry &entry)
    {
        const std::string key = Written::keyOf(m_snapshot, entry);
        const auto chosen = m_choice.entries.find(key);
        const LineTag tag{key, chosen != m_choice.entries.end()};
        const bool stays = tag.isChosen && chosen->second && !entry.commentedOut;
        const LineRef first = entry.isExpectation() ? entry.first : firstLeadingComment(m_snapshot, entry.first);
        tagLines(first, entry.last.file == first.file ? entry.last.line : entry.first.line, tag, stays);
        for (const Value &value : entry.values) {
            if (value.line.file != first.file)
                tagLines(value.line, value.line.line, tag, stays);
        }
    }

    void tagFrame(const Frame &frame)
    {
        bool isChosen = false;
        bool stays = false;
        for (const Entry *entry : frame.entries) {
            const std::string key = Written::keyOf(m_snapshot, *entry);
            const auto chosen = m_choice.entries.find(key);
            // A schedule can change for one of its branches alone.
            if (chosen == m_choice.entries.end() && !(frame.isSchedule && m_choice.unchanged.contains(key)))
                return;
            isChosen |= chosen != m_choice.entries.end();
            stays |= chosen == m_choice.entries.end() || chosen->second;
        }
        for (const LineRef line : isChosen ? frame.lines : std::vector<LineRef>())
            tagLines(firstLeadingComment(m_snapshot, line), line.line, {"#", true}, stays);
    }

    void tagLines(LineRef first, int last, const LineTag &tag, bool stays)
    {
        files[first.file].tag(first.line, last, tag);
        for (LineRef ref = first; stays && ref.line <= last; ++ref.line) {
            if (isRemark(m_snapshot.line(ref)))
                remarks.insert(ref);
        }
    }

    const Snapshot &m_snapshot;
    const Chosen &m_choice;
};

} // namespace

Plan takeLines(const Sides &sides)
{
    const Chosen choice = chosenIn(sides);
    Tagger ours(sides.ours, sides.theirs, choice);
    const Tagger theirs(sides.theirs, sides.ours, choice);
    std::multiset<std::string_view> coming;
    for (const LineRef remark : theirs.remarks)
        coming.insert(trimmed(sides.theirs.line(remark).comment));
    for (const LineRef remark : ours.remarks) {
        const Line &line = sides.ours.line(remark);
        if (coming.extract(trimmed(line.comment)))
            continue;
        if (line.kind != LineKind::Comment)
            return Plan::refused(Tr::tr("A comment would be lost."));
        ours.files[remark.file].tags[remark.line].isKept = true;
    }

    Plan plan;
    for (int file = 0; file < sides.ours.fileCount(); ++file) {
        if (const int other = counterpartOf(sides.ours, file, sides.theirs); other >= 0)
            plan.replace({file, {0, int(sides.ours.text(file).bytes().size())}},
                         withChosenLines(ours.files[file], theirs.files[other]).toStdString());
    }
    return plan;
}

} // namespace lsb
