#include "model/structure/lineowners.h"

namespace lsb {

namespace {

void forEachLine(const Tree &tree, const Entry &entry, auto &&visit)
{
    visit(entry.first);
    if (entry.sharesSection && entry.shape == Shape::Horizontal) {
        for (const Value &value : entry.values)
            visit(value.line);
        return;
    }
    visit(entry.last);
    for (LineRef ref = entry.first; ref.file == entry.last.file && ref.line < entry.last.line; ++ref.line)
        visit(ref);
    if (entry.shape == Shape::Row || entry.section < 0)
        return;
    // Those in included files.
    for (const Statement &statement : tree.sections[entry.section].statements)
        visit(statement.line);
}

/// The entries that one section was read as, from this one on.
std::span<const Entry> sectionFrom(std::span<const Entry> entries, std::size_t begin)
{
    std::size_t end = begin + 1;
    while (end < entries.size() && entries[end].section >= 0 && entries[end].section == entries[begin].section)
        ++end;
    return entries.subspan(begin, end - begin);
}

} // namespace

LineOwners::LineOwners(const std::vector<Source> &sources, const Tree &tree, std::span<const Entry> entries)
{
    // For each line, the entry that claimed it last.
    std::vector<std::vector<int>> claimants;
    for (const Source &source : sources) {
        m_first.emplace_back(source.text->lines().size(), -1);
        claimants.push_back(m_first.back());
    }
    // An expectation has its line to itself, inside a section too.
    std::set<LineRef> reserved;
    for (const Entry &entry : entries | std::views::filter(&Entry::isExpectation))
        reserved.insert(entry.first);
    for (std::size_t begin = 0; begin < entries.size();) {
        const std::span<const Entry> section = sectionFrom(entries, begin);
        const auto claimLines = [&](const Entry &entry) {
            const int index = int(&entry - entries.data());
            forEachLine(tree, entry, [&](LineRef line) {
                int &claimant = claimants[line.file][line.line];
                const bool takenInSection = claimant >= int(begin) && line != entry.first;
                if (claimant == index || (takenInSection && entry.shape == Shape::Table)
                    || (!entry.isExpectation() && reserved.contains(line)))
                    return;
                claimant = index;
                claim(line, index);
            });
        };
        // A table gets only the lines that are left.
        for (const bool tables : {false, true}) {
            for (const Entry &entry : section) {
                if ((entry.shape == Shape::Table) == tables)
                    claimLines(entry);
            }
        }
        begin += section.size();
    }
    std::ranges::sort(m_further);
}

void LineOwners::claim(LineRef line, int entry)
{
    int &owner = m_first[line.file][line.line];
    if (owner < 0)
        owner = entry;
    else
        m_further.push_back({line, entry});
}

int LineOwners::first(LineRef line) const
{
    const bool exists = line.isValid() && line.file < std::ssize(m_first) && line.line < std::ssize(m_first[line.file]);
    return exists ? m_first[line.file][line.line] : -1;
}

LineOwners::Indices LineOwners::all(LineRef line) const
{
    if (first(line) < 0)
        return {};
    Indices owners{first(line)};
    for (const Share &share : std::ranges::equal_range(m_further, line, {}, &Share::line))
        owners << share.entry;
    return owners;
}

std::set<int> LineOwners::sharingWith(const std::set<int> &entries) const
{
    const auto isGiven = [&](int entry) { return entries.contains(entry); };
    std::set<int> found;
    for (std::size_t at = 0; at < m_further.size();) {
        const Indices owners = all(m_further[at].line);
        if (std::ranges::any_of(owners, isGiven))
            std::ranges::remove_copy_if(owners, std::inserter(found, found.end()), isGiven);
        at += owners.size() - 1;
    }
    return found;
}

} // namespace lsb
