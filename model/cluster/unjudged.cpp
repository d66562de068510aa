#include "model/cluster/unjudged.h"

#include "model/base/codec.h"
#include "parser/cells.h"
#include "parser/timewindow.h"

#include <QMap>
#include <QRegularExpression>

namespace lsb {

namespace {

bool isAmong(std::string_view key, std::initializer_list<std::string_view> keys)
{
    return std::ranges::any_of(keys, [key](std::string_view each) { return sameWord(each, key); });
}

/// Those whose readers heed #if, and make a doubt of what they do not understand.
bool isReadInFull(std::string_view section, std::string_view key)
{
    if (sameWord(section, "Host"))
        return isAmong(key, {"HOST_NAME", "JL/U"});
    if (sameWord(section, "User"))
        return isAmong(key, {"USER_NAME", "MAX_JOBS", "JL/P"});
    if (sameWord(section, "HostPartition"))
        return sameWord(key, "USER_SHARES");
    if (sameWord(section, "Queue"))
        return isAmong(key,
                       {"QUEUE_NAME", "QJOB_LIMIT", "UJOB_LIMIT", "HJOB_LIMIT", "PJOB_LIMIT", "USERS", "FAIRSHARE"});
    return sameWord(section, "Limit");
}

/// Those whose readers take one plain value for the whole week.
bool isReadIfPlain(std::string_view section, std::string_view key, std::string_view value)
{
    static const QRegularExpression shareForAll(R"(\[\s*(default|others)\s*,)");
    if (sameWord(section, "Host"))
        return isAmong(key, {"HOSTNAME", "model", "type", "server", "RESOURCES", "MXJ"});
    if (sameWord(section, "UserGroup") && sameWord(key, "USER_SHARES"))
        return toText(value).contains(shareForAll);
    if (isAmong(section, {"UserGroup", "HostGroup", "ComputeUnit", "HostPartition"}))
        return isAmong(key, {"GROUP_NAME", "GROUP_MEMBER", "NAME", "MEMBER", "HPART_NAME", "HOSTS"});
    if (sameWord(section, "ClusterAdmins"))
        return sameWord(key, "Administrators");
    if (sameWord(section, "Parameters"))
        return isAmong(key, {"ENFORCE_UG_TREE", "ENFORCE_ONE_UG_LIMITS", "GLOBAL_LIMITS"});
    if (section.empty())
        return isAmong(key, {"LSF_UNIT_FOR_LIMITS", "LSF_ENABLE_TMP_UNIT", "LSF_STRIP_DOMAIN"});
    if (sameWord(key, "ACCESS_CONTROL"))
        return ownersIn(value) && !contains(upperCased(value), "FAIRSHARE_GROUPS");
    return sameWord(key, "FAIRSHARE_QUEUES") || (sameWord(key, "SCH_PLUGIN") && value == "schmod_limit");
}

/// Those that change at most the order of jobs, or what administrators see and may do.
bool isHarmless(std::string_view section, std::string_view key)
{
    static const QRegularExpression ofOperation("(DIR|_PORT|_TOP|_VERSION)$|_(LOG|DEBUG|MAIL)");
    return isAmong(key, {"DESCRIPTION", "PRIORITY", "NICE", "CONDENSE", "GROUP_ADMIN"})
           || (section.empty() && toText(key).contains(ofOperation));
}

} // namespace

std::optional<std::map<Domain, std::string>> ownersIn(std::string_view control)
{
    static const QRegularExpression clause(R"((\w+)\s*\[([^\[\]]*)\])");
    static const QMap<QString, Domain> kinds{
        {"USERS", Domain::User},       {"FAIRSHARE_GROUPS", Domain::User},   {"QUEUES", Domain::Queue},
        {"PROJECTS", Domain::Project}, {"LIC_PROJECTS", Domain::LicProject}, {"APPS", Domain::App}};
    std::map<Domain, std::string> lists;
    for (const QRegularExpressionMatch &match : clause.globalMatch(toText(control))) {
        const auto kind = kinds.find(match.captured(1).toUpper());
        if (kind == kinds.end() || !lists.emplace(*kind, match.captured(2).toStdString()).second)
            return std::nullopt;
    }
    const bool isAllRead = toText(control).remove(clause).trimmed().isEmpty() && !hasPlaceholder(control);
    return isAllRead ? std::optional(lists) : std::nullopt;
}

bool isJudged(std::string_view section, std::string_view key, std::string_view value, bool isTimed)
{
    // A queue's bar does not reach the hosts of other clusters.
    if (sameWord(section, "Queue") && sameWord(key, "HOSTS"))
        return !contains(value, "allremote") && !contains(value, "@");
    if (sameWord(key, "DISPATCH_WINDOW"))
        return parseWindows(value).complete;
    return (!isTimed && isReadIfPlain(section, key, value) && !hasPlaceholder(value)) || isReadInFull(section, key)
           || isHarmless(section, key);
}

} // namespace lsb
