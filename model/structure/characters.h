#pragma once

#include "model/structure/structure.h"

#include <optional>

namespace lsb {

/// A character that word processors, web pages and input methods put in place of a plain one.
struct Typographic {
    enum class Kind { NoBreakSpace, Space, Invisible, Direction, Dash, Quote, FullWidth };

    Kind kind;
    char32_t point;
    /// Empty for one that should simply go.
    std::string plain;
    /// Its bytes in the text that was searched.
    std::string_view written;
};

/// In UTF-8 or Windows-1252.
std::vector<Typographic> typographicCharactersIn(std::string_view text);
/// The value of a line that holds free text, or else nothing.
std::string_view proseIn(std::string_view code);
/// Records the lines that such characters, lone carriage returns or a swallowed End make unreadable.
void findGarbledLines(Structure &structure);

} // namespace lsb
