#pragma once

#include "model/structure/grants.h"

#include <set>

namespace lsb {

struct GrantRequest {
    GrantTerms terms;
    /// Goes into the first comment. May be empty.
    std::string reason = {};
    bool raisesShared = false;
    /// Of the groups whose members no file tells, those that the user is in.
    std::set<std::string, std::less<>> groups = {};
};

} // namespace lsb
