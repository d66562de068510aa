#include "model/edit/grants/grantwriter.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/edit/ends/marks.h"
#include "model/edit/entries/freshnames.h"
#include "model/edit/text/linelayout.h"
#include "model/edit/text/placement.h"
#include "model/edit/times/timing.h"
#include "model/structure/valueplaces.h"
#include "model/structure/valuetext.h"

namespace lsb {

namespace {

using Purpose = AddedLimit::Purpose;

const KeySpec *limitKey(Key key)
{
    return findKey(SectionKind::Limit, key);
}

bool isHeeded(const Value &value)
{
    return value.isFilled() && !value.inForce.isNever();
}

/// With the limit's other consumers and its times, and without amounts.
AddedLimit shapedLike(const Entry &limit, Purpose purpose, const std::string &users)
{
    AddedLimit added{.purpose = purpose, .users = users, .branch = limit.branch};
    for (const Value &value : limit.values | std::views::filter(isHeeded)) {
        if (value.isConsumer() && value.spec->domain != Domain::User)
            added.scope[value.spec] = simplified(withoutParentheses(value.text));
    }
    return added;
}

/// The list without the name. Empty if nothing is left.
std::string allOthersIn(std::string_view list, const std::string &name)
{
    std::vector<std::string> rest;
    const ListedNames names = parseNames(list);
    for (const ListedName &listed : names) {
        if (listed.text != name)
            rest.emplace_back(listed.text);
    }
    if (std::ranges::all_of(rest, [](const std::string &word) { return word.starts_with('~'); }))
        return {};
    return std::ssize(rest) < names.size() && !namesAll(names) ? joined(rest) : joined(rest) + " ~" + name;
}

std::string withExclusion(std::string_view list, const std::string &user)
{
    const std::string_view last = parseNames(list).back().text;
    return std::string(list).insert(last.data() + last.size() - list.data(), " ~" + user);
}

} // namespace

Lifting liftingOf(const Cap &cap, const GrantTerms &terms)
{
    if (!cap.limit)
        return Lifting::OfQueue;
    if (cap.jobs[Domain::User] && trimmed(withoutParentheses(cap.jobs[Domain::User]->text)) == terms.user)
        return Lifting::Own;
    return cap.countsEach(Domain::User) ? Lifting::Personal : Lifting::Shared;
}

GrantWriter::GrantWriter(const Snapshot &snapshot, const LimitModel &limits, const GrantRequest &request,
                         const std::vector<const Cap *> &obstacles)
    : m_snapshot(snapshot), m_limits(limits), m_request(request), m_terms(request.terms)
{
    std::map<const Entry *, std::pair<Lifting, Tight>> byLimit;
    for (const Cap *cap : obstacles | std::views::filter(&Cap::limit)) {
        byLimit[cap->limit].first = liftingOf(*cap, m_terms);
        byLimit[cap->limit].second[cap->value] = cap->resource;
    }
    for (const auto &[limit, way] : byLimit) {
        const auto &[lifting, tight] = way;
        if (lifting == Lifting::Personal)
            excludeAndCopy(*limit, tight);
        else
            raise(*limit, tight);
        if (lifting != Lifting::Shared)
            keepElsewhere(*limit, tight);
    }
    for (const Cap *cap : obstacles) {
        if (!cap->limit)
            replaceQueueCap(*cap);
    }
}

void GrantWriter::add(AddedLimit limit)
{
    for (auto earlier = m_additions.begin(); earlier != m_additions.end(); ++earlier) {
        if (std::optional<AddedLimit> both = earlier->joinedWith(limit, m_snapshot.tree)) {
            m_additions.erase(earlier);
            return add(std::move(*both));
        }
    }
    if (std::ranges::any_of(m_additions, [&](const AddedLimit &other) { return other.spares(limit); }))
        return;
    std::erase_if(m_additions, [&](const AddedLimit &other) { return limit.spares(other); });
    m_additions.push_back(std::move(limit));
}

std::string GrantWriter::raised(const Value &value, const Tight &tight) const
{
    const std::string_view amount = tight.contains(&value) ? amountIn(value, tight.at(&value)) : "";
    if (amount.empty() || (raiseInForce(m_snapshot, value, tight.at(&value)) && wholeNumber(amount) >= m_terms.amount))
        return std::string(value.text);
    return withAmount(value, tight.at(&value), m_terms.amount);
}

void GrantWriter::raise(const Entry &limit, const Tight &tight)
{
    for (const auto &[value, resource] : tight) {
        const GrantMark *earlier = raiseInForce(m_snapshot, *value, resource);
        m_ridesOnHigherRaise |= earlier && earlier->to > m_terms.amount;
        m_edits.push_back({&limit,
                           value,
                           raised(*value, tight),
                           {GrantDeed::Kind::Raises, resource, earlier ? earlier->from : amountIn(*value, resource),
                            m_terms.amount}});
    }
}

void GrantWriter::excludeAndCopy(const Entry &limit, const Tight &tight)
{
    const Value &users = *limit.find(Key::PerUser);
    m_edits.push_back({&limit, &users, withExclusion(users.text, m_terms.user), {GrantDeed::Kind::Excludes}});
    AddedLimit copy = shapedLike(limit, Purpose::Grants, m_terms.user);
    for (const Value &value : limit.values | std::views::filter(isHeeded)) {
        if (!value.isConsumer() && value.key() != Key::Name)
            copy.amounts.push_back({value.spec, simplified(raised(value, tight)), value.branch});
    }
    add(std::move(copy));
    keepReplacing(limit, tight);
    keepForOthers(limit);
}

void GrantWriter::keepElsewhere(const Entry &limit, const Tight &tight)
{
    if (m_terms.queue.empty())
        return;
    AddedLimit keeper = shapedLike(limit, Purpose::KeepsElsewhere, m_terms.user);
    const KeySpec *key = limitKey(keeper.scope.contains(limitKey(Key::PerQueue)) ? Key::PerQueue : Key::Queues);
    std::string &queues = keeper.scope.try_emplace(key, "all").first->second;
    queues = allOthersIn(queues, m_terms.queue);
    for (const Value &value : limit.values | std::views::filter(isHeeded)) {
        if (std::ranges::count(tight | std::views::keys, value.spec, &Value::spec) > 0)
            keeper.amounts.push_back({value.spec, simplified(value.text), value.branch});
    }
    if (!queues.empty())
        add(std::move(keeper));
}

/// A limit with an exclusion no longer replaces a cap of another file, for anybody. Each grant brings its own stand-in,
/// since the others may end first.
void GrantWriter::keepReplacing(const Entry &limit, const Tight &tight)
{
    AddedLimit standIn = shapedLike(limit, Purpose::Replaces, "all");
    qint64 slotCount = std::ranges::count(tight | std::views::values, slotsResource) > 0 ? m_terms.amount : 0;
    std::set<const KeySpec *> keys;
    for (const Rivalry &rivalry : m_limits.rivalries() | std::views::filter(&Rivalry::replaces)) {
        const bool isStandIn =
            grantBehind(m_snapshot, *rivalry.limit) && shapedLike(*rivalry.limit, {}, {}).scope == standIn.scope;
        if (isStandIn && rivalry.value->key() == Key::Slots)
            slotCount = std::max<qint64>(slotCount, wholeNumber(rivalry.value->text).value_or(0));
        if (isStandIn
            || (rivalry.limit == &limit
                && (rivalry.isLooser || toText(rivalry.other->amount).toDouble() < double(slotCount))))
            keys.insert(rivalry.value->spec);
    }
    for (const Value &value : limit.values | std::views::filter(isHeeded)) {
        const bool isTooLow = value.key() == Key::Slots && wholeNumber(value.text) < slotCount;
        if (keys.contains(value.spec))
            standIn.amounts.push_back(
                {value.spec, isTooLow ? std::to_string(slotCount) : simplified(value.text), value.branch});
    }
    if (!standIn.amounts.empty())
        add(std::move(standIn));
}

/// Where the limit is how another grant keeps a queue's cap for all others, this one must do so too.
void GrantWriter::keepForOthers(const Entry &limit)
{
    const Grant *owner = grantBehind(m_snapshot, limit);
    const Value &users = *limit.find(Key::PerUser);
    if (!owner || std::ranges::count(parseNames(users.text), '~' + owner->terms.user, &ListedName::text) == 0)
        return;
    AddedLimit keeper = shapedLike(limit, Purpose::KeepsForOthers, "all");
    for (const Grant &grant : m_snapshot.grants) {
        if (!grant.touches(limit))
            continue;
        keeper.users += " ~" + grant.terms.user;
        keeper.excluded.push_back(grant.terms);
    }
    keeper.users += " ~" + m_terms.user;
    for (const Value &value : limit.values | std::views::filter(&Value::isResource))
        keeper.amounts.push_back({value.spec, simplified(value.text), value.branch});
    add(std::move(keeper));
}

void GrantWriter::replaceQueueCap(const Cap &cap)
{
    const std::map<const KeySpec *, std::string> queue{{limitKey(Key::Queues), std::string(cap.subject)}};
    add({Purpose::Replaces, "all", queue, {{limitKey(Key::Slots), std::to_string(m_terms.amount)}}});
    add({Purpose::KeepsForOthers, "all ~" + m_terms.user, queue, {{limitKey(Key::Slots), cap.slotCap->amount}}});
}

void GrantWriter::capTotal(const WeekSet &minutes)
{
    AddedLimit total{.purpose = Purpose::Grants, .users = m_terms.user};
    if (!m_terms.queue.empty())
        total.scope[limitKey(Key::Queues)] = m_terms.queue;
    const std::string amount = std::to_string(m_terms.amount);
    const KeySpec *key = keyOfResource(m_terms.resource);
    total.amounts = {
        {key ? key : limitKey(Key::Resource), key ? amount : PairParts{m_terms.resource, amount}.text({})}};
    total.condition = minutes.isWholeWeek() ? "" : conditionFor(minutes);
    add(std::move(total));
}

/// As it was before the first grant. Empty for what is no row, whose bytes come back without it.
std::string GrantWriter::layoutOf(const Entry &limit) const
{
    for (const Grant &grant : m_snapshot.grants) {
        for (const GrantMark &mark : grant.marks) {
            if (mark.entry == &limit && !mark.layout.empty())
                return std::string(mark.layout);
        }
    }
    if (limit.shape != Shape::Row)
        return {};
    return lsb::layoutOf(wholeLine(m_snapshot, limit.first), limit.shape,
                         m_snapshot.headers[limit.header].columns.size());
}

void GrantWriter::writeAdditions(std::string_view &reason, Plan &plan, std::vector<BatchItem> &items) const
{
    if (m_additions.empty())
        return;
    const auto inRoot = std::ranges::find_if(
        m_edits, [&](const Edit &edit) { return m_snapshot.sectionOf(*edit.limit).last.file == 0; });
    const Entry *near = inRoot == m_edits.end() ? nullptr : inRoot->limit;
    const LineRef after = lineForSection(m_snapshot, near);
    const SourceText &root = m_snapshot.text(0);
    const bool isLast = !after.isValid() || after.file != 0 || after.line + 1 == std::ssize(root.lines());
    // Ending it must tell which blank lines are its own.
    const std::string gap = isLast || root.lines()[after.line + 1].kind == LineKind::Blank ? "\n" : "";
    const AssignmentStyle style =
        near && near->shape == Shape::Horizontal ? AssignmentStyle::of(m_snapshot, *near) : AssignmentStyle();
    FreshNames names(m_snapshot, SectionKind::Limit);
    std::string text;
    for (const AddedLimit &limit : m_additions) {
        const std::string name = names.like(limit.nameStem(m_terms.user));
        text +=
            gap
            + limit.spell(m_snapshot.tree, name, GrantDeed{.reason = std::exchange(reason, {})}.spell(m_terms), style);
        items.push_back({.kind = BatchItem::Kind::Addition,
                         .title = toText(name),
                         .before = Tr::tr("(new)"),
                         .after = limit.summary(),
                         .reason = limit.explanation(m_terms)});
        items.front().newEntries.push_back(name);
    }
    plan.add(insertLines(m_snapshot, 0, isLast ? int(root.bytes().size()) : m_snapshot.line(after).whole.end, text,
                         int(text.find("Begin"))));
    plan.aim.addsEntries = true;
}

void GrantWriter::writeEdits(std::string_view &reason, Plan &plan, std::vector<BatchItem> &items) const
{
    std::map<const Entry *, std::vector<Change>> changes;
    for (const auto &[limit, value, text, bareDeed] : m_edits) {
        const std::string layout = layoutOf(*limit);
        GrantDeed deed = bareDeed;
        deed.layout = layout;
        deed.reason = std::exchange(reason, {});
        plan.add(commentAbove(m_snapshot, value->line, deed.spell(m_terms).substr(2)));
        BatchItem item = BatchItem::setting(m_snapshot, *limit, *value->spec, value, text);
        changes[limit].push_back(item.changes.front());
        const bool isExcluded = deed.kind == GrantDeed::Kind::Excludes;
        items.push_back({.title = item.title,
                         .before = item.before,
                         .after = item.after,
                         .reason = isExcluded ? Tr::tr("It is in the way, and leaves the user out.")
                                              : Tr::tr("It is in the way, and is raised until the same day.")});
    }
    for (const auto &[limit, own] : changes)
        plan.add(setValues(m_snapshot, *limit, own));
}

std::vector<BatchItem> GrantWriter::items() const
{
    std::vector<BatchItem> items(1);
    std::string_view reason = m_request.reason;
    // New sections come first, since a comment may go at the same offset and must stay above its own line.
    Plan plan;
    writeAdditions(reason, plan, items);
    const auto added = std::ssize(items);
    writeEdits(reason, plan, items);
    std::rotate(items.begin() + 1, items.begin() + added, items.end());
    for (BatchItem &part : items | std::views::drop(1))
        part.isPart = true;
    items.front().entry = m_edits.empty() ? nullptr : m_edits.front().limit;
    items.front().objection = plan.refusal;
    items.front().plan = std::move(plan);
    return items;
}

} // namespace lsb
