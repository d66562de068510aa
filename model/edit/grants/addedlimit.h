#pragma once

#include "model/edit/text/layout.h"
#include "model/edit/text/plan.h"

namespace lsb {

/// A limit that a grant is to add. It counts each user apart.
struct AddedLimit {
    enum class Purpose {
        /// The user's new amount.
        Grants,
        /// The user's old amount in the other queues.
        KeepsElsewhere,
        /// Is written as LSF's equivalent of a cap in another file, and so holds in its place.
        Replaces,
        /// The amount of that cap, for all other users.
        KeepsForOthers,
    };
    struct Amount {
        const KeySpec *key;
        std::string text;
        int branch = rootBranch;
        bool operator==(const Amount &) const = default;
    };

    Purpose purpose;
    std::string users;
    /// Its other consumers.
    std::map<const KeySpec *, std::string> scope;
    std::vector<Amount> amounts;
    /// It holds when that branch of the file does, or else under its own condition, which may be empty.
    int branch = rootBranch;
    std::string condition = {};
    /// The other grants whose users it excludes.
    std::vector<GrantTerms> excluded = {};

    /// Whether the other one adds nothing beside it.
    bool spares(const AddedLimit &other) const;
    /// One limit for both, if they have the same keys and jobs, and stand in an #if and its #else.
    std::optional<AddedLimit> joinedWith(const AddedLimit &other, const Tree &tree) const;
    /// The beginning of its name.
    std::string nameStem(const std::string &user) const;
    /// With its frame and its conditions, and with the comment below its Begin.
    std::string spell(const Tree &tree, const std::string &name, const std::string &comment,
                      const AssignmentStyle &style) const;
    /// What it is for, as a sentence.
    QString explanation(const GrantTerms &terms) const;
    /// Its keys and values in one line.
    QString summary() const;
};

} // namespace lsb
