#include "model/edit/grants/addedlimit.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/edit/entries/transfer.h"
#include "model/structure/valuetext.h"

namespace lsb {

namespace {

/// Whether the second branch is the #else of the first, and the two lie directly in `parent`.
bool areIfAndElse(const Tree &tree, int first, int second, int parent)
{
    if (first == rootBranch || tree.branches[first].parent != parent || tree.branches[second].condition)
        return false;
    return tree.blocks[tree.branches[first].block].branches == std::vector{first, second};
}

} // namespace

bool AddedLimit::spares(const AddedLimit &other) const
{
    if (!condition.empty() || (branch != other.branch && branch != rootBranch))
        return false;
    if (scope == other.scope && amounts == other.amounts)
        return users == other.users || (purpose == Purpose::Replaces && other.purpose == Purpose::Grants);
    const auto isPlain = [](const AddedLimit &limit) {
        const bool isOfUser = limit.purpose == Purpose::Grants || limit.purpose == Purpose::KeepsElsewhere;
        return isOfUser && limit.amounts.size() == 1 && limit.amounts.front().branch == limit.branch
               && wholeNumber(limit.amounts.front().text);
    };
    return isPlain(*this) && isPlain(other) && (scope.empty() || scope == other.scope)
           && amounts.front().key == other.amounts.front().key
           && wholeNumber(amounts.front().text) <= wholeNumber(other.amounts.front().text);
}

std::optional<AddedLimit> AddedLimit::joinedWith(const AddedLimit &other, const Tree &tree) const
{
    const auto isWhole = [](const AddedLimit &limit) {
        return std::ranges::count(limit.amounts, limit.branch, &Amount::branch) == std::ssize(limit.amounts);
    };
    if (purpose != other.purpose || users != other.users || scope != other.scope || !isWhole(*this) || !isWhole(other)
        || !areIfAndElse(tree, branch, other.branch, rootBranch))
        return std::nullopt;
    AddedLimit both = *this;
    both.branch = rootBranch;
    both.amounts.clear();

    if (!std::ranges::equal(amounts, other.amounts, {}, &Amount::key, &Amount::key))
        return std::nullopt;
    for (std::size_t index = 0; index < amounts.size(); ++index) {
        if (amounts[index].text == other.amounts[index].text)
            both.amounts.push_back({amounts[index].key, amounts[index].text});
        else
            both.amounts.insert(both.amounts.end(), {amounts[index], other.amounts[index]});
    }
    return both;
}

std::string AddedLimit::nameStem(const std::string &user) const
{
    constexpr std::size_t longestUser = 20;
    std::string name = "grant_" + user.substr(0, longestUser);
    std::ranges::replace_if(name, [](char c) { return !isLetter(c) && !isDigit(c); }, '_');
    return name + std::array{"", "_elsewhere", "_all", "_others"}[int(purpose)];
}

std::string AddedLimit::spell(const Tree &tree, const std::string &name, const std::string &comment,
                              const AssignmentStyle &style) const
{
    const auto [begin, end] = sectionFrame(sectionSpec(SectionKind::Limit).name());
    std::string lines = begin.toStdString() + '\n' + style.indentation + comment + '\n';
    lines += style.line(nameKeyOf(SectionKind::Limit)->spelling, name);
    for (const GrantTerms &terms : excluded)
        lines += style.indentation + GrantDeed{GrantDeed::Kind::Excludes}.spell(terms) + '\n';
    lines += style.line(findKey(SectionKind::Limit, Key::PerUser)->spelling, users);
    for (const auto &[key, text] : scope)
        lines += style.line(key->spelling, text);
    for (std::size_t index = 0; index < amounts.size(); ++index) {
        const Amount &amount = amounts[index];
        std::string own = style.line(amount.key->spelling, amount.text);
        if (index + 1 < amounts.size() && areIfAndElse(tree, amount.branch, amounts[index + 1].branch, branch)) {
            ++index;
            own += "#else\n" + style.line(amounts[index].key->spelling, amounts[index].text);
        }
        lines += underBranch(tree, amount.branch, branch, own);
    }
    lines += end.toStdString() + '\n';
    return condition.empty() ? underBranch(tree, branch, rootBranch, lines)
                             : "#if " + condition + '\n' + lines + "#endif\n";
}

QString AddedLimit::summary() const
{
    QStringList parts{findKey(SectionKind::Limit, Key::PerUser)->name() + " = " + toText(users)};
    for (const auto &[key, text] : scope)
        parts << key->name() + " = " + toText(text);
    const KeySpec *last = nullptr;
    for (const Amount &amount : amounts) {
        if (std::exchange(last, amount.key) == amount.key)
            parts.back() += " / " + toText(amount.text);
        else
            parts << amount.key->name() + " = " + toText(amount.text);
    }
    return parts.join(", ");
}

QString AddedLimit::explanation(const GrantTerms &terms) const
{
    switch (purpose) {
    case Purpose::Grants: return Tr::tr("Holds %1 to the new amount.").arg(toText(terms.user));
    case Purpose::KeepsElsewhere: return Tr::tr("Keeps the old amount outside queue %1.").arg(toText(terms.queue));
    case Purpose::Replaces: return Tr::tr("Holds in place of a cap in another file.");
    case Purpose::KeepsForOthers: break;
    }
    return Tr::tr("Keeps the amount of that cap for all other users.");
}

} // namespace lsb
