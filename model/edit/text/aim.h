#pragma once

#include "model/rules/snapshot.h"

#include <map>
#include <set>

namespace lsb {

/// What an edit can do beside what it says.
enum class SideEffect {
    /// A kind of consumer is left without its key, so the entry holds for everybody.
    HoldsForAll,
    /// The entry holds for more users, queues, hosts, projects or applications.
    WidensScope,
    WidensTimes,
    /// A value takes over the hours of another, although the entry holds when it did.
    SpreadsValue,
    /// A counter for each becomes one for all.
    SharesCounter,
    SwitchesOff,
    /// Another entry has a changed line too.
    ChangesOthers,
    /// There is a new error, or LSF ignores something that it heeded.
    AddsError,
    /// An expectation that is written or changed does not hold.
    BreaksOwnExpectation,
    MergesNames,
    /// A user stays excluded from a limit, and loses the one that held in its place.
    StrandsExclusion,
    /// A value that has an end date gets a new one, and nobody has said whether that ends too.
    ReplacesTemporary,
    /// An amount may count in another unit than it did where it came from.
    KeepsForeignAmount,
    /// To take an old change back, a newer one to the same entry would go too.
    UndoesLaterChange,
    /// LSF reads a copy of the file instead.
    GoesUnread,
    /// A tool writes the changed lines again.
    GetsOverwritten,
    /// A cap of another file holds again, or no longer holds.
    MovesOtherCaps,
};

/// Something that an edit does although it was not the point.
struct Consequence {
    SideEffect effect;
    /// Says who is hit.
    QString text;
    /// The entry that is meant and is hit so, or 0 if others are.
    EntryId entry = 0;
    /// The user whose exclusion is stranded.
    std::string user = {};

    bool widens() const { return effect <= SideEffect::SpreadsValue; }
};

/// When a value ends that takes the place of a temporary one.
enum class Ending {
    Unsaid,
    SameDay,
    /// On a day that endChanges() is about to give it.
    OwnDay,
    Never,
};

/// One value as it is to be.
struct WantedValue {
    const KeySpec *key;
    /// Empty for none.
    std::string text;
    /// The index of the value that it replaces, or -1.
    int replaces = -1;
};

/// What is to become of an entry.
struct Fate {
    enum class Kind {
        /// It gets `values`, and keeps all its others.
        Set,
        /// It keeps its values, and holds at other times.
        Retimed,
        /// Its lines may change in any way.
        Rewritten,
        /// The same, because it is another branch of an entry that is meant.
        Follows,
        Removed,
        CommentedOut,
        /// It stays, and gets a copy under a new name.
        Copied,
    };

    Kind kind;
    std::vector<WantedValue> values = {};
};

/// What a plan is for. The gate holds the result against it. All pointers lead into the snapshot that was planned on.
struct Aim {
    /// Every other entry must stay as it is.
    std::map<const Entry *, Fate> fates;
    /// An #if block that is changed. Other entries under it are asked about, and not refused.
    int block = -1;
    Ending ending = Ending::Unsaid;
    bool addsEntries = false;
    /// A repair can bring faults to light that the broken line hid.
    bool revealsFaults = false;
    /// A repair of a directive, or of a whole file, changes how all that follows is read.
    bool rereadsFile = false;
    /// Only the layout changes.
    bool keepsMeaning = false;
    /// Refuses a value that LSF would reject, and the loss of a required key.
    bool needsValidValues = false;
    /// The finding that is to go, or null.
    const Finding *mends = nullptr;
    /// What only the request shows, and not its result.
    std::vector<Consequence> foreseen;

    /// Also for the entry's other readings and, for a table, its rows.
    void mean(const Structure &structure, const Entry &entry, const Fate &fate);
    /// Declares an effect to be the point of the action: for one pair of keys or, without a key, for all.
    void intend(SideEffect effect, const KeySpec *key = nullptr);
    void withdraw(SideEffect effect);
    bool intends(SideEffect effect, const KeySpec *key = nullptr) const;
    void add(const Aim &other);

private:
    std::set<std::pair<SideEffect, const KeySpec *>> m_intended;
};

} // namespace lsb
