#pragma once

#include "model/structure/annotations.h"
#include "model/structure/fault.h"
#include "model/structure/grants.h"
#include "model/structure/lineowners.h"
#include "model/structure/sources.h"

#include <functional>
#include <unordered_map>

namespace lsb {

/// A row is an entry for each header that it can stand under.
constexpr int mostEntries = 2'000'000;

struct Place {
    int file = -1;
    Range range;

    bool isValid() const { return file >= 0; }
    bool operator==(const Place &) const = default;
};

/// What sections are read into. The indices in it count within it.
struct EntrySet {
    std::vector<Header> headers;
    /// In reading order; a table stands before its rows.
    std::vector<Entry> entries;
    std::vector<Fault> faults;
    /// Names the limit on size or nesting that the input is past. There are no entries then.
    QString refusal;
};

/// One state of a file and its includes, read into entries. Every string view in it points into its own sources.
/// An entry or a line that is passed to it must be one of its own.
struct Structure : EntrySet {
    Structure() = default;
    Q_DISABLE_COPY_MOVE(Structure)
    ~Structure() = default;

    SourceSet sources;
    Tree tree;
    /// Lines with a fault that explains whatever else seems wrong in them.
    std::set<LineRef> garbledLines;
    LineOwners owners;
    std::vector<LineRef> annotatedLines;
    std::vector<EndDate> endDates;
    std::vector<Grant> grants;
    /// Sorted.
    std::vector<std::pair<EntryId, int>> indexOfId;
    EntryId nextId = 1;

    int fileCount() const { return int(sources.files.size()); }
    const SourceText &text(int file) const { return *sources.texts[file].text; }
    const QString &path(int file) const { return sources.files[file].path; }
    QStringList paths() const;
    const Line &line(LineRef ref) const { return text(ref.file).lines()[ref.line]; }
    int lineNumber(LineRef ref) const { return text(ref.file).lineNumberAt(line(ref).whole.begin); }
    /// Such as lsb.resources:12, without the folder.
    QString location(LineRef ref) const;
    /// Invalid in a file without lines.
    LineRef lineAt(int file, int offset) const { return {file, text(file).lineAt(offset)}; }
    LineRef lineAt(Place place) const { return lineAt(place.file, place.range.begin); }
    /// The part must be a view into that line's file.
    Place placeOf(LineRef ref, std::string_view part) const { return {ref.file, text(ref.file).rangeOf(part)}; }
    /// Of its code or, without any, of its comment.
    Place placeOf(LineRef ref) const;
    /// Of the value's text or, without a value, of the entry's first line.
    Place placeOf(Subject subject) const;

    int indexOf(const Entry &entry) const;
    const Entry *entry(EntryId id) const;
    /// The first of the line's owners, or null.
    const Entry *entryAt(LineRef ref) const;
    /// The value whose line, or in a row whose cell, the place begins in.
    const Value *valueAt(const Entry &entry, Place place) const;
    Subject subjectOf(const Fault &fault) const;
    /// The entry, and the others that LSF reads from the same text at other times: under another header of its table,
    /// or through another #INCLUDE of its section. To the user they are one.
    std::vector<const Entry *> readingsOf(const Entry &entry) const;
    /// The table of a row, or else the entry itself.
    const Entry &sectionOf(const Entry &entry) const
    {
        return entry.shape == Shape::Row ? entries[entry.table] : entry;
    }
    /// The rows of a table, those that are commented out too. None for any other entry.
    std::span<const Entry> rowsOf(const Entry &table) const;
    std::span<const Header> headersOf(const Entry &table) const;
    std::span<const EndDate> endDatesOf(const Entry &entry) const;
    auto liveEntries(SectionKind kind) const
    {
        return entries | std::views::filter([kind](const Entry &e) { return e.kind == kind && e.isLive(); });
    }

    /// The section's name in its standard spelling, or as written if it is unknown.
    std::string_view sectionName(const Entry &entry) const;
    /// The entry's name, or words that tell it from others if it has none.
    QString title(const Entry &entry) const;
};

/// Reads the includes, and parses sections and rows. The structure must be empty. Safe to call on any thread.
void readStructure(const SourceRequest &request, Structure &structure);
/// For reading the same files again without the disk, with the bytes that the function gives for each.
SourceRequest rereadingOf(const Structure &structure, const std::function<QByteArray(int file)> &bytesOf);

} // namespace lsb
