#include "model/edit/take/otherfiles.h"

#include "model/base/tr.h"
#include "model/cluster/siblingreader.h"
#include "model/compare/changedfiles.h"
#include "model/edit/take/frames.h"
#include "model/edit/take/takenlines.h"
#include "model/structure/comments.h"
#include "parser/cells.h"

#include <QFileInfo>

namespace lsb {

namespace {

using Keys = std::set<RecordKey>;

/// One of the cluster's files with what it includes, and which of its records are chosen.
class Reading
{
public:
    Reading(const Cluster &cluster, const Cluster::File &file) { readStructure(cluster, file, structure); }
    explicit Reading(const SourceRequest &request) { readStructure(request, structure); }

    /// A row that stands for several hosts can only be taken with all of them.
    void complete(Keys &chosen) const
    {
        for (const Entry &entry : structure.entries | std::views::filter(&Entry::isLive)) {
            if (entry.shape != Shape::Row || !hasAnyKey(entry, chosen))
                continue;
            for (const std::string &name : Record(structure, entry).names())
                chosen.insert(RecordKey::of(structure.sectionName(entry), name));
        }
    }

    Keys subjects() const
    {
        Keys all;
        for (const Entry &entry : structure.entries | std::views::filter(&Entry::isLive))
            all.insert(keyOf(entry));
        return all;
    }

    /// A section that the other version lacks comes or goes as a whole.
    void choose(const Keys &chosen, const Keys &ofOther)
    {
        for (const Entry &entry : structure.entries | std::views::filter(&Entry::isLive)) {
            if (!hasAnyKey(entry, chosen))
                continue;
            if (!ofOther.contains(keyOf(entry)))
                m_lone.insert(&entry);
            if (entry.shape == Shape::Row || m_lone.contains(&entry) || chosen.contains(keyOf(entry)))
                m_whole.insert(&entry);
            for (const Value &value : entry.values) {
                if (m_whole.contains(&entry) || chosen.contains(keyOf(entry, value.keyText)))
                    m_values.insert(&value);
            }
        }
    }

    TaggedText tagged(int file, const Reading &other) const
    {
        TaggedText version(structure.text(file));
        const auto tag = [&](LineRef first, LineRef last, const LineTag &tag) {
            if (first.file == file && last.file == file)
                version.tag(first.line, last.line, tag);
        };
        for (const Entry &entry : structure.entries | std::views::filter(&Entry::isLive)) {
            const bool isWhole = m_whole.contains(&entry);
            tag(m_lone.contains(&entry) ? firstLeadingComment(structure, entry.first) : entry.first, entry.last,
                {ownerOf(entry), isWhole});
            if (entry.shape == Shape::Row)
                continue;
            tag(entry.last, entry.last, {ownerOf(entry) + " #", isWhole});
            for (const Value &value : entry.values) {
                for (const LineRef line : linesOf(entry, value))
                    tag(line, line, {ownerOf(entry) + ' ' + upperCased(value.keyText), m_values.contains(&value)});
            }
        }
        for (const Frame &frame : framesOf(structure, &other.structure)) {
            if (!frame.isSchedule && other.hasTable(structure.sectionName(*frame.entries.front())))
                continue;
            const std::set<const Entry *> &moving = frame.isSchedule ? m_whole : m_lone;
            const bool isChosen =
                std::ranges::all_of(frame.entries, [&](const Entry *each) { return moving.contains(each); });
            for (const LineRef line : isChosen || frame.isSchedule ? frame.lines : std::vector<LineRef>())
                tag(line, line, {frame.isSchedule ? ownerOf(*frame.entries.front()) : "#", isChosen});
        }
        return version;
    }

    /// What the chosen parts say, or the others.
    void collect(bool chosen, std::multiset<std::string> &statements) const
    {
        for (const Entry &entry : structure.entries | std::views::filter(&Entry::isLive)) {
            const RecordKey key = keyOf(entry);
            const auto add = [&](std::string_view name, std::string_view text, const Activity &during) {
                std::string statement = joined({key.section, key.subject, upperCased(name), simplified(text)});
                const WeekSet minutes = during.orAlways().minutes(0);
                for (const Span &span : minutes.spans())
                    statement += ' ' + std::to_string(span.begin) + '-' + std::to_string(span.end);
                statements.insert(statement);
            };
            if (entry.broken && m_whole.contains(&entry) == chosen)
                add({}, structure.line(entry.first).code, entry.activity);
            for (const Value &value : entry.values) {
                if (m_values.contains(&value) == chosen)
                    add(value.keyText, value.text, value.activity);
            }
        }
    }

    Structure structure;

private:
    RecordKey keyOf(const Entry &entry, std::string_view key = {}) const
    {
        return RecordKey::of(structure.sectionName(entry), Record(structure, entry).subject(), key);
    }

    bool hasTable(std::string_view section) const
    {
        return std::ranges::any_of(structure.entries, [&](const Entry &entry) {
            return entry.shape == Shape::Table && !entry.commentedOut
                   && sameWord(structure.sectionName(entry), section);
        });
    }

    std::string ownerOf(const Entry &entry) const
    {
        const RecordKey key = keyOf(entry);
        return key.section + ' ' + key.subject;
    }

    /// With the directives around it within its section.
    std::vector<LineRef> linesOf(const Entry &entry, const Value &value) const
    {
        std::vector<LineRef> lines{value.line};
        for (int branch = value.branch; branch > entry.branch; branch = structure.tree.branches[branch].parent)
            std::ranges::copy(directivesOf(structure.tree, structure.tree.branches[branch].block),
                              std::back_inserter(lines));
        return lines;
    }

    bool hasAnyKey(const Entry &entry, const Keys &chosen) const
    {
        std::vector<std::string> names = Record(structure, entry).names();
        names.emplace_back(Record(structure, entry).subject());
        return std::ranges::any_of(names, [&](const std::string &name) {
            const RecordKey key = RecordKey::of(structure.sectionName(entry), name);
            const auto next = chosen.lower_bound(key);
            return next != chosen.end() && next->section == key.section && next->subject == key.subject;
        });
    }

    std::set<const Entry *> m_lone;
    std::set<const Entry *> m_whole;
    std::set<const Value *> m_values;
};

TaggedText taggedSettings(const SourceText &text, const Keys &chosen)
{
    TaggedText version(text);
    for (std::size_t index = 0; index < text.lines().size(); ++index) {
        if (const auto setting = splitAssignment(text.lines()[index].code)) {
            const std::string key(words(setting->key).empty() ? "" : words(setting->key).back());
            version.tags[index] = {key, chosen.contains(RecordKey::of({}, {}, key))};
        }
    }
    return version;
}

bool readsBack(const Reading &ours, const Reading &theirs, const QHash<QString, QByteArray> &files)
{
    const auto bytesOf = [&](int file) {
        return files.value(ours.structure.sources.files[file].identity, ours.structure.text(file).bytes());
    };
    const Reading result(rereadingOf(ours.structure, bytesOf));
    std::multiset<std::string> wanted;
    std::multiset<std::string> found;
    ours.collect(false, wanted);
    theirs.collect(true, wanted);
    result.collect(false, found);
    return wanted == found
           && result.structure.tree.faults.size()
                  <= ours.structure.tree.faults.size() + theirs.structure.tree.faults.size();
}

/// False if the result would not say what it should.
bool takeRecords(Reading &ours, Reading &theirs, Keys chosen, QHash<QString, QByteArray> &files)
{
    for (const Reading *version : {&ours, &theirs, &ours})
        version->complete(chosen);
    ours.choose(chosen, theirs.subjects());
    theirs.choose(chosen, ours.subjects());
    for (int file = 0; file < ours.structure.fileCount(); ++file) {
        if (const int other = counterpartOf(ours.structure, file, theirs.structure); other >= 0)
            files[ours.structure.sources.files[file].identity] =
                withChosenLines(ours.tagged(file, theirs), theirs.tagged(other, ours));
    }
    return readsBack(ours, theirs, files);
}

} // namespace

OtherFilesTaken takeInOtherFiles(const Cluster &ours, const Cluster &theirs, const Written &written)
{
    std::set<QString> differing;
    for (const Cluster::File &file : ours.files) {
        if (const Cluster::File *other = counterpartOf(file, theirs); other && other->bytes != file.bytes)
            differing.insert(file.name);
    }
    OtherFilesTaken taken;
    for (const Cluster::File &file : ours.files) {
        const Cluster::File *other = counterpartOf(file, theirs);
        if (other && written.files.contains(file.name)) {
            taken.files[file.identity] = other->bytes;
        } else if (!other || file.isIncluded || !differing.contains(file.name) || written.records.empty()) {
            continue;
        } else if (file.name == "lsf.conf") {
            taken.files[file.identity] = withChosenLines(taggedSettings(SourceText(file.bytes), written.records),
                                                         taggedSettings(SourceText(other->bytes), written.records));
        } else if (Reading own(ours, file), foreign(theirs, *other);
                   !takeRecords(own, foreign, written.records, taken.files)) {
            return {Tr::tr("In %1, this change cannot be told from the others. Edit it in the text.")
                        .arg(QFileInfo(file.path).fileName())};
        }
    }
    taken.files.removeIf([&](const auto &file) { return ours.fileWith(file.key())->bytes == file.value(); });
    return taken;
}

} // namespace lsb
