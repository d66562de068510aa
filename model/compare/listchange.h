#pragma once

#include "model/compare/versions.h"

#include <string>
#include <vector>

namespace lsb {

/// How two lists of names differ in their words. Each version has those that the other lacks, without their ~.
struct ListChange {
    Versions<std::vector<std::string>> included;
    Versions<std::vector<std::string>> excluded;

    static ListChange between(std::string_view before, std::string_view after);
};

/// One name whose amount differs between two lists of [name,amount]. An amount is empty where the name is missing.
struct PairChange {
    std::string name;
    Versions<std::string> amount;

    static std::vector<PairChange> between(std::string_view before, std::string_view after);
};

} // namespace lsb
