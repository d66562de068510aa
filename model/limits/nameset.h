#pragma once

#include "model/cluster/namespace.h"
#include "model/limits/names.h"
#include "model/schema/schema.h"

#include <QVarLengthArray>

#include <array>

namespace lsb {

/// Whom a list of names holds, as far as the files settle it.
struct NameSet {
    using Words = QVarLengthArray<std::size_t, 1>;

    /// Those whom it holds if each word is what it seems to be. Everyone who is in it for real is one of these.
    Names listed;
    /// Its position among those that a NameTable keeps, which spares an index the hashing.
    int number = 0;
    /// No word leaves its members open.
    bool isSettled = true;
    bool namesAll = false;
    bool namesGroup = false;
    Names sure;
    Names possible;
    /// Hashes of its words, sorted. They prove one list to be within another even if nobody knows their members.
    Words included = {};
    Words excluded = {};
    /// As written. Empty for a set that was worked out.
    std::string_view text = {};

    /// A word whose members are known.
    static NameSet of(const Names &names);
    static NameSet unionOf(std::span<const NameSet *const> words);
    NameSet without(const NameSet &other) const;

    /// The names into which its jobs can be cut. Beside all single names, a group's unlisted members add nobody.
    Names parts() const { return listed.hasAll(Names::One) ? listed - Names::all(Names::Unlisted) : listed; }
    bool isOne() const { return listed.ids().size() == 1 && !listed.isOpen(); }
    bool isJustAll() const { return namesAll && excluded.isEmpty(); }
    bool isOneWord() const { return included.size() == 1 && excluded.isEmpty(); }

    /// Whether everyone in `inner` is in it for sure.
    bool covers(const NameSet &inner) const;
    /// Unknown if it may hold some of them, or holds only some.
    Applies holds(const NameSet &inner) const;
    /// Whether the two have the same members, known or not. Then they have one hash.
    bool isSameAs(const NameSet &other) const;
    std::size_t hash() const;
};

/// The kinds of consumer, in the order in which sentences name them.
constexpr std::array consumerKinds{Domain::User,    Domain::Queue,      Domain::Host,
                                   Domain::Project, Domain::LicProject, Domain::App};

/// Some kinds of consumer, one bit each.
using Kinds = unsigned;

constexpr Kinds bitOf(Domain kind)
{
    return kind == Domain::None ? 0 : 1U << (unsigned(kind) - 1);
}

/// One value for each kind of consumer.
template <typename Item>
struct ByKind : std::array<Item, consumerKinds.size()> {
    Item &operator[](Domain kind) { return this->data()[int(kind) - 1]; }
    const Item &operator[](Domain kind) const { return this->data()[int(kind) - 1]; }
};

/// The jobs whose user, queue, host and so on are each in a set. Null where any will do.
using JobSet = ByKind<const NameSet *>;

/// Whether some job may be in both.
bool mayMeet(const JobSet &first, const JobSet &second);

} // namespace lsb
