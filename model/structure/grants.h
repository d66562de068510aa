#pragma once

#include "model/structure/entry.h"

#include <QDate>

#include <optional>
#include <string>

namespace lsb {

struct Structure;

// A grant gives one user more for a while. Each place that it has changed has a comment with all of its terms:
//
//     # lsbedit: grant ada SLOTS=60 in long until 2027-01-31                        in a section that it has added
//     # lsbedit: grant ada SLOTS=60 in long until 2027-01-31 excludes               above a list of users
//     # lsbedit: grant ada SLOTS=60 in long until 2027-01-31 raises SLOTS 20 to 60  above an amount

struct GrantTerms {
    std::string user;
    /// Empty for all queues together.
    std::string queue;
    /// A key or a shared resource.
    std::string resource;
    /// As the file counts it.
    qint64 amount = 0;
    QDate lastDay;

    bool operator==(const GrantTerms &) const = default;
    bool isForSameJobs(const GrantTerms &other) const
    {
        return user == other.user && queue == other.queue && resource == other.resource;
    }
    std::string spell() const;
};

/// What one such comment says beside the terms. The views lie in its line.
struct GrantDeed {
    enum class Kind { Adds, Excludes, Raises };
    Kind kind = Kind::Adds;
    std::string_view resource = {};
    std::string_view from = {};
    qint64 to = 0;
    /// How a row was written before any grant. See linelayout.h.
    std::string_view layout = {};
    std::string_view reason = {};

    /// The whole comment, with its #.
    std::string spell(const GrantTerms &terms) const;
};

struct GrantMark : GrantDeed {
    LineRef line;
    std::string_view termsText;
    /// Null where what it spoke of is gone. A section that was added has no value.
    const Entry *entry = nullptr;
    const Value *value = nullptr;
};

struct Grant {
    GrantTerms terms;
    /// In the order of the lines.
    std::vector<GrantMark> marks = {};

    /// The first that it has added or, without one, changed. May be null.
    const Entry *mainEntry() const;
    bool touches(const Entry &entry) const;
    std::string_view reason() const;
};

/// Whether the line is such a comment, and is understood.
bool isGrantMark(const Line &line);
/// In the order of their first comments.
std::vector<Grant> readGrants(const Structure &structure);
/// The one that has added the entry, or null.
const Grant *grantBehind(const Structure &structure, const Entry &entry);
/// The comments of this kind above the value, with their grants.
std::vector<std::pair<const Grant *, const GrantMark *>> grantMarksOn(const Structure &structure, const Value &value,
                                                                      GrantDeed::Kind kind);

/// The comment of the highest raise, if the amount still is the one that it has set. Else null.
const GrantMark *raiseInForce(const Structure &structure, const Value &value, std::string_view resource);

} // namespace lsb
