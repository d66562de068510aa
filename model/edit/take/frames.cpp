#include "model/edit/take/frames.h"

#include <map>

namespace lsb {

namespace {

Frame frameOf(const Structure &structure, const Entry &table)
{
    Frame frame{{table.first}, {}};
    std::ranges::transform(structure.headersOf(table), std::back_inserter(frame.lines), &Header::line);
    frame.lines.push_back(table.last);
    for (const Entry &row : structure.rowsOf(table) | std::views::filter(&Entry::isLive))
        frame.entries.push_back(&row);
    return frame;
}

bool liesInOneFile(const std::vector<LineRef> &lines)
{
    const auto isElsewhere = [&](LineRef line) { return !line.isValid() || line.file != lines.front().file; };
    return std::ranges::none_of(lines, isElsewhere) && std::ranges::is_sorted(lines);
}

std::string codeOf(const Structure &structure, const std::vector<LineRef> &lines)
{
    std::string code;
    for (const LineRef line : lines)
        code.append(structure.line(line).code).append("\n");
    return code;
}

std::set<std::string> emptyFramesOf(const Structure &structure)
{
    std::set<std::string> codes;
    for (const Entry &table : structure.entries) {
        if (table.shape == Shape::Table && !table.commentedOut
            && std::ranges::none_of(structure.rowsOf(table), &Entry::isLive))
            codes.insert(codeOf(structure, frameOf(structure, table).lines));
    }
    for (int block = 0; block < std::ssize(structure.tree.blocks); ++block) {
        const std::vector<LineRef> lines = directivesOf(structure.tree, block);
        bool isEmpty = liesInOneFile(lines);
        for (LineRef ref = lines.front(); isEmpty && ref < lines.back(); ++ref.line)
            isEmpty = structure.line(ref).kind != LineKind::Content;
        if (isEmpty)
            codes.insert(codeOf(structure, lines));
    }
    return codes;
}

} // namespace

std::vector<LineRef> directivesOf(const Tree &tree, int block)
{
    std::vector<LineRef> lines;
    std::ranges::transform(tree.blocks[block].branches, std::back_inserter(lines),
                           [&](int branch) { return tree.branches[branch].directive; });
    lines.push_back(tree.blocks[block].endif);
    return lines;
}

std::vector<Frame> framesOf(const Structure &structure, const Structure *other)
{
    std::vector<Frame> frames;
    std::map<int, std::vector<const Entry *>> byBlock;
    std::map<int, std::vector<const Entry *>> byFile;
    for (const Entry &entry : structure.entries) {
        if (entry.shape == Shape::Table && !entry.commentedOut)
            frames.push_back(frameOf(structure, entry));
        if (!entry.isLive())
            continue;
        for (int branch = entry.branch; branch != rootBranch; branch = structure.tree.branches[branch].parent)
            byBlock[structure.tree.branches[branch].block].push_back(&entry);
        byFile[entry.first.file].push_back(&entry);
    }
    for (auto &[block, entries] : byBlock)
        frames.push_back({directivesOf(structure.tree, block), std::move(entries), true});
    for (int file = 0; file < structure.fileCount(); ++file) {
        for (const auto &[line, included] : structure.sources.texts[file].includes)
            frames.push_back({{{file, line}}, byFile[included]});
    }
    const std::set<std::string> lasting = other ? emptyFramesOf(*other) : std::set<std::string>();
    std::erase_if(frames, [&](const Frame &frame) {
        return frame.entries.empty() || !liesInOneFile(frame.lines) || lasting.contains(codeOf(structure, frame.lines));
    });
    std::ranges::sort(frames, {}, [](const Frame &frame) {
        return std::pair(frame.lines.back().line - frame.lines.front().line, frame.lines.front());
    });
    return frames;
}

} // namespace lsb
