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
/// Where the cluster's other files do so outside comments, as FILE:LINE. Reads them from the disk.
QStringList mentionsInCluster(const Cluster &cluster, std::string_view name);

/// A kind of name, as commands spell it and as people call it.
struct NameKind {
    Domain domain;
    std::string_view id;
    const char *untranslatedLabel;
};

std::span<const NameKind> nameKinds();

} // namespace lsb
