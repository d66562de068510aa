#pragma once

#include "parser/text.h"

namespace lsb {

struct Assignment {
    std::string_view key;
    std::string_view value;
};

/// Splits a horizontal line at its first =.
std::optional<Assignment> splitAssignment(std::string_view code);

struct Cells {
    /// As written, with their parentheses.
    std::vector<std::string_view> cells;
    /// The last cell opens a parenthesis that nothing closes.
    bool unclosed = false;
};

Cells splitCells(std::string_view code);
/// What a cell says: without its parentheses, and empty for a dash.
std::string_view cellContent(std::string_view cell);
enum class TemplateLine { None, Other, Opener, NextBranch, Closer };
/// What a line is that consists of a template engine's tag.
TemplateLine templateLineOf(std::string_view code);

/// Whether the text holds a slot that a template engine is meant to fill.
bool hasPlaceholder(std::string_view text);

} // namespace lsb
