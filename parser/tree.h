#pragma once

#include "parser/condition.h"
#include "parser/sourcetext.h"

#include <memory>
#include <set>
#include <unordered_map>

namespace lsb {

/// One file of a configuration, with its #INCLUDE lines already looked up. They must form no cycle.
struct Source {
    std::shared_ptr<const SourceText> text;
    /// From the index of an #INCLUDE line to the index of its source. One that could not be read is absent.
    std::unordered_map<int, int> includes = {};
};

struct LineRef {
    int file = -1;
    int line = -1;

    bool isValid() const { return line >= 0; }
    auto operator<=>(const LineRef &) const = default;
};

/// The branch of everything outside #if blocks.
constexpr int rootBranch = 0;

/// The lines after one #if, #elif or #else.
struct Branch {
    LineRef directive;
    /// The directive that ends it. Invalid if #endif is missing.
    LineRef closer;
    int block = -1;
    int parent = -1;
    /// Null for #else.
    const Condition *condition = nullptr;
    /// Its own condition, less the earlier branches, within its parent.
    Activity activity;
};

/// From #if to #endif.
struct Block {
    std::vector<int> branches;
    LineRef endif;
    bool crossesSection = false;
};

struct Statement {
    LineRef line;
    int branch = rootBranch;
};

struct Section {
    std::string_view name;
    LineRef begin;
    /// The End line or, without one, the last line that belongs to the section.
    LineRef last;
    int branch = rootBranch;
    /// Its content and its comments, from all files and branches.
    std::vector<Statement> statements;
    bool closed = false;
    /// An #if block holds only one of its Begin and End.
    bool crossed = false;
    bool hasUnreadInclude = false;
    /// Text behind its name, one side of a merge conflict, or a template's condition around it was not read.
    bool hasLostText = false;
};

struct TreeFault {
    LineRef line;
    SyntaxFault fault;
};

struct Tree {
    std::vector<Section> sections;
    std::vector<Branch> branches;
    std::vector<Block> blocks;
    /// Comments outside sections, each with the number of sections before it.
    std::vector<std::pair<Statement, int>> looseComments;
    std::vector<TreeFault> faults;
    /// Each #INCLUDE that was not read.
    std::vector<Statement> unreadLines;
    /// Each #elif and #else that has no #if, and those of a template.
    std::set<LineRef> strayBranches;
    /// One per distinct text, shared by the branches that spell it so.
    std::unordered_map<std::string_view, std::unique_ptr<const Condition>> conditions;

    /// Whether `inner` is `outer` or lies within it.
    bool encloses(int outer, int inner) const;
    /// Two lines on either side of a stray branch were never meant to hold together.
    bool areKeptApart(LineRef a, LineRef b) const;
};

/// Reads the first source and, in their places, those that it includes. Never fails.
Tree parseTree(const std::vector<Source> &sources);

} // namespace lsb
