#pragma once

#include "model/rules/snapshot.h"

#include <map>
#include <set>

namespace lsb {

/// What an edit can do beside what it says.
enum class Effect {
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
    /// LSF then ignores another entry.
    VoidsOthers,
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
    bool addsEntries = false;
    /// A repair can bring faults to light that the broken line hid.
    bool revealsFaults = false;
    /// A repair of a directive, or of a whole file, changes how all that follows is read.
    bool rereadsFile = false;
    /// Only the layout changes.
    bool keepsMeaning = false;
    /// Refuses a value that LSF would reject, the loss of a required key, and a new entry with an error.
    bool needsValidValues = false;
    /// The finding that is to go, or null.
    const Finding *mends = nullptr;

    /// Also for the entry's other readings and, for a table, its rows.
    void mean(const Structure &structure, const Entry &entry, const Fate &fate);
    /// Declares an effect to be the point of the action: for one pair of keys or, without a key, for all.
    void intend(Effect effect, const KeySpec *key = nullptr);
    void withdraw(Effect effect);
    bool intends(Effect effect, const KeySpec *key = nullptr) const;
    void add(const Aim &other);

private:
    std::set<std::pair<Effect, const KeySpec *>> m_intended;
};

} // namespace lsb
