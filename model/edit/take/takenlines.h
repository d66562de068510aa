#pragma once

#include "parser/sourcetext.h"

namespace lsb {

/// What a line belongs to.
struct LineTag {
    /// The same in both versions. Empty for a line that goes by its text alone.
    std::string owner = {};
    bool isChosen = false;
    /// It stays although the other version lacks it.
    bool isKept = false;
};

struct TaggedText {
    explicit TaggedText(const SourceText &text) : text(text), tags(text.lines().size()) {}

    /// Also the blank lines above the first, where those have no tag.
    void tag(int first, int last, const LineTag &tag);

    const SourceText &text;
    /// One for each line.
    std::vector<LineTag> tags;
};

/// Our text, with the chosen lines as theirs has them. Whether it then means what it should is for the caller to check.
QByteArray withChosenLines(const TaggedText &ours, const TaggedText &theirs);

} // namespace lsb
