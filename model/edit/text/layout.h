#pragma once

#include "model/edit/text/plan.h"

namespace lsb {

// How new text fits in with the text around it.

/// The column that a text ends in if it starts in column 0, with a tab stop every 8.
int widthOf(std::string_view text);
int columnAt(const SourceText &source, int offset);
std::string_view indentationOf(const SourceText &source, const Line &line);
/// The blanks that lead from one column to another, and at least `least` of them.
std::string padding(int from, int to, bool withTabs = false, int least = 1);
/// A comment that cannot be taken for a directive when it stands on a line of its own.
std::string standaloneComment(std::string_view comment);
/// The comments of these lines, each so on a line of its own.
std::string commentLines(const Snapshot &snapshot, const std::vector<LineRef> &lines);

/// Puts whole lines in place of a range of whole lines. Lines that end in a bare \n get the line end in use
/// there, and a file without a final line end stays so. `focus` is an offset in `lines`.
Plan insertLines(const Snapshot &snapshot, int file, int offset, std::string_view lines, int focus = -1);
/// The same, but the lines keep their own ends. A backslash with nothing to join gets an empty line, before or after
/// them.
Plan replaceLines(const Snapshot &snapshot, Place place, std::string lines, int focus = -1);
/// Removes a line, but not its comment.
Plan removeCode(const Snapshot &snapshot, LineRef ref);
/// Puts the start of a comment before each line of the file in the range. An empty line gets only the #.
Plan prefixLines(const Snapshot &snapshot, Place place, std::string_view prefix);
/// Changes only the words that differ, and keeps the blanks and continuations between the others.
Plan replaceWords(const Snapshot &snapshot, LineRef line, std::string_view oldText, std::string_view newText);

/// How the KEY = value lines of a section are laid out.
struct AssignmentStyle {
    std::string indentation;
    std::string beforeEquals = " ";
    std::string afterEquals = " ";
    /// Of the =, if the lines are aligned; else 0.
    int column = 0;

    /// Like the lines of this section in its own file.
    static AssignmentStyle of(const Snapshot &snapshot, const Entry &entry);
    /// The blanks between this key and its =.
    std::string gapAfter(std::string_view key) const;
    std::string code(std::string_view key, std::string_view value) const;
    std::string line(std::string_view key, std::string_view value) const
    {
        return indentation + code(key, value) + '\n';
    }
};

} // namespace lsb
