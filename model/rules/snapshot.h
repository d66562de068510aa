#pragma once

#include "model/cluster/cluster.h"
#include "model/rules/finding.h"
#include "model/schema/units.h"
#include "model/structure/sources.h"

namespace lsb {

/// All that is known about one state of a file and its includes. Immutable once analyse() has returned it.
/// Every string view in it points into its own sources.
struct Snapshot {
    int revision = 0;
    SourceSet sources;
    /// Never null.
    ClusterPointer cluster = noCluster();
    Tree tree;
    std::vector<Header> headers;
    /// In reading order; a table stands before its rows.
    std::vector<Entry> entries;
    /// In reading order.
    std::vector<Finding> findings;
    /// For each file and line, the index of the entry that it lies in, or -1.
    std::vector<std::vector<int>> owners;
    std::unordered_map<EntryId, int> indexOfId;
    EntryId nextId = 1;
    /// Names the limit on size or nesting that the input is past. There are no entries then.
    QString refusal;

    const SourceText &text(int file) const { return *sources.texts[file].text; }
    const Line &line(LineRef ref) const { return text(ref.file).lines()[ref.line]; }
    const QString &path(int file) const { return sources.files[file].path; }
    Place placeOf(LineRef ref, std::string_view part) const { return {ref.file, text(ref.file).rangeOf(part)}; }
    Place placeOf(LineRef ref) const;
    LineRef lineAt(int file, int offset) const { return {file, text(file).lineAt(offset)}; }
    int lineNumber(LineRef ref) const { return text(ref.file).lineNumberAt(line(ref).whole.begin); }

    const Entry *entry(EntryId id) const;
    const Entry *entryAt(LineRef ref) const;
    /// The value whose line, or in a row whose cell, the place begins in.
    const Value *valueAt(Place place) const;
    const Finding *finding(quint64 key) const;
    int indexOf(const Entry &entry) const { return int(&entry - entries.data()); }
    /// The rows of a table, those that are commented out too.
    std::span<const Entry> rowsOf(const Entry &table) const;
    std::span<const Header> headersOf(const Entry &table) const;

    auto liveEntries(SectionKind kind) const
    {
        return entries | std::views::filter([kind](const Entry &e) { return e.kind == kind && e.isLive(); });
    }

    /// The section's name in its standard spelling, or as written if it is unknown.
    std::string_view sectionName(const Entry &entry) const;
    /// The entry's name, or words that tell it from others if it has none.
    QString title(const Entry &entry) const;
    int count(Severity severity) const;
    MemoryUnit unitOf(Key key) const;
};

using SnapshotPointer = std::shared_ptr<const Snapshot>;

} // namespace lsb
