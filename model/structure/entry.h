#pragma once

#include "model/schema/schema.h"
#include "parser/tree.h"

#include <algorithm>
#include <ranges>

namespace lsb {

/// Stays with an entry while the text changes around and inside it. 0 is no entry.
using EntryId = quint64;

/// One key's line in a horizontal section, or one filled cell of a row.
struct Value {
    enum class State : std::uint8_t {
        Valid,
        /// A placeholder or the like, whose meaning is unknown.
        Unread,
        Invalid,
        /// The line names the key, but gives it no value.
        Missing,
    };

    /// Null for an unknown key.
    const KeySpec *spec = nullptr;
    std::string_view keyText;
    /// Without a cell's parentheses.
    std::string_view text;
    LineRef line;
    int branch = rootBranch;
    /// Final once the meaning has been worked out, as is `inForce`.
    State state = State::Valid;
    /// When LSF reads its line.
    Activity activity;
    /// When it is read, no later value of its key overrides it, and LSF does not ignore it alone.
    Activity inForce = {};

    Key key() const { return spec ? spec->key : Key::Other; }
    std::string_view keyName() const { return spec ? spec->spelling : keyText; }
    bool isValid() const { return state == State::Valid; }
    bool isResource() const { return spec && spec->isResource(); }
    bool isConsumer() const { return spec && spec->isConsumer(); }
    /// False for a line without a value, and for one with a dash or empty parentheses.
    bool isFilled() const;
};

struct Column {
    const KeySpec *spec = nullptr;
    std::string_view text;
};

struct Header {
    LineRef line;
    int section = -1;
    int branch = rootBranch;
    std::vector<Column> columns;
    /// Its columns have an error, so its rows cannot be read.
    bool broken = false;

    int columnOf(const KeySpec *spec) const;
};

enum class Shape {
    Horizontal,
    Row,
    /// The section around rows. It has no values, but can be selected, moved and deleted.
    Table,
    /// One line that LSF takes for a comment.
    Comment,
};

struct Entry {
    EntryId id = 0;
    SectionKind kind = SectionKind::Unknown;
    Shape shape = Shape::Horizontal;
    /// Index into the tree's sections; -1 for a section that is commented out, and for an expectation.
    int section = -1;
    /// For a row, the index of its header, and that of its table among the entries.
    int header = -1;
    int table = -1;
    LineRef first;
    LineRef last;
    int branch = rootBranch;
    std::string_view name;
    std::vector<Value> values;
    Activity activity;
    /// When LSF ignores it. Final once the meaning has been worked out.
    Activity ignored = Activity::never();

    bool commentedOut = false;
    /// A row whose cells do not fit its header, or an expectation that does not parse.
    bool broken = false;
    /// Some of its lines are unread or shared with another branch, so a missing key proves nothing.
    bool incomplete = false;
    /// Its section has the other form in another #if branch, and a second entry for that.
    bool sharesSection = false;

    /// Whether LSF reads values from it.
    bool isLive() const { return shape != Shape::Table && !isExpectation() && !commentedOut; }
    bool isExpectation() const { return shape == Shape::Comment; }
    bool isIgnored() const { return ignored.occurs() == Overlap::Certain; }

    /// Here and below, a Key must not be Key::Other.
    auto valuesOf(Key key) const
    {
        Q_ASSERT(key != Key::Other);
        return values | std::views::filter([key](const Value &value) { return value.key() == key; });
    }

    std::vector<const Value *> valuesOf(const KeySpec *spec) const;
    /// The first value of the key, in any branch.
    const Value *find(Key key) const;
    /// When the key has a value, or one that passes the test.
    Activity activityOf(Key key, bool (*test)(const Value &) = nullptr) const;

    /// Whether the key could be there for all we know: misspelt, or in a line that was not read.
    bool mayHide(const KeySpec *spec) const;
    bool mayHide(Key key) const { return mayHide(findKey(kind, key)); }
    /// The values that LSF reads at a minute of the week, the last of each key.
    std::vector<const Value *> valuesAt(int minute, int clusterOffset) const;
};

/// Of values that are read together, those that count. One that is missing overrides nothing.
std::vector<const Value *> lastOfEachKey(const std::vector<const Value *> &values);

/// An entry, and one of its values if only that is meant.
struct Subject {
    const Entry *entry = nullptr;
    const Value *value = nullptr;
};

/// Whether this is the value that gives the entry its name.
bool isNameOf(const Entry &entry, const Value &value);

} // namespace lsb
