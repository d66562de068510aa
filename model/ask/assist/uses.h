#pragma once

#include "model/rules/snapshot.h"

namespace lsb {

/// "chip: ada, ben and 3 more". Empty if the name is no known group.
QString describeGroup(const Snapshot &snapshot, Domain domain, std::string_view name);

struct Use {
    const Entry *entry;
    const Value *value;
    /// The name itself, or the group that holds it.
    std::string_view written;
    bool throughGroup;

    /// With the mark of an exclusion, if it has one.
    std::string_view marked() const;
};

/// In all files and branches, in reading order.
std::vector<Use> usesOf(const Snapshot &snapshot, std::string_view name);

/// Whether the text holds the name as a whole word.
bool mentions(std::string_view text, std::string_view name);

/// A place in any of the files, those of the cluster too.
struct Spot {
    QString identity;
    int offset;
    /// Such as lsb.users:12.
    QString location;
    std::string code;
};

/// The lines outside comments that hold the name where no rename reaches it: in values that are free text or faulty,
/// and in the cluster's other files.
std::vector<Spot> looseMentionsOf(const Snapshot &snapshot, Domain domain, std::string_view name);
/// The group, queue, host or the like that has this name in the cluster's other files. With Domain::None, of any kind.
std::optional<Spot> definitionOf(const Cluster &cluster, Domain domain, std::string_view name);
/// The same for the name as the entry uses it or, without a name, for the first of the entry's that has one.
std::optional<Spot> definitionFor(const Snapshot &snapshot, const Entry *entry, std::string_view name);

/// A kind of name, as commands spell it and as people call it.
struct NameKind {
    Domain domain;
    std::string_view id;
    const char *untranslatedLabel;
};

std::span<const NameKind> nameKinds();

} // namespace lsb
