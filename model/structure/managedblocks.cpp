#include "model/structure/managedblocks.h"

#include <utility>

namespace lsb {

namespace {

enum class Marker { None, Begin, End };

Marker markerOf(const Line &line)
{
    if (line.kind != LineKind::Comment)
        return Marker::None;
    std::string_view first;
    std::string_view last;
    bool namesTool = false;
    forEachWord(line.comment.substr(std::min(line.comment.find_first_not_of("# \t-=*"), line.comment.size())),
                [&](std::string_view word) {
                    first = first.empty() ? word : first;
                    last = isLetter(word.front()) ? word : last;
                    namesTool |= startsWithWord(word, "MANAGED") || startsWithWord(word, "ANSIBLE")
                                 || startsWithWord(word, "PUPPET");
                });
    const auto has = [&](std::string_view word) {
        return sameWord(first.substr(0, first.find(':')), word) || last == word;
    };
    if (namesTool && (has("BEGIN") || has("START")))
        return Marker::Begin;
    return namesTool && has("END") ? Marker::End : Marker::None;
}

} // namespace

std::vector<ManagedBlock> managedBlocksOf(const Structure &structure, int file)
{
    std::vector<ManagedBlock> blocks;
    LineRef open;
    for (LineRef line{file, 0}; line.line < std::ssize(structure.text(file).lines()); ++line.line) {
        const Marker marker = markerOf(structure.line(line));
        if (marker == Marker::Begin)
            open = line;
        else if (marker == Marker::End && open.isValid())
            blocks.push_back({std::exchange(open, {}), line});
    }
    return blocks;
}

bool isBlockMarker(const Line &line)
{
    return markerOf(line) != Marker::None;
}

} // namespace lsb
