#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/meaning/capscopes.h"
#include "model/queries/explanation.h"
#include "model/queries/sentence.h"

#include <QFileInfo>

namespace lsb {

// The part of an explanation that joins the caps of all files.

namespace {

QString locationOf(const Origin &origin)
{
    return QFileInfo(origin.path).fileName() + ':' + QString::number(origin.line);
}

bool isBelow(const Explanation::Tightest &a, const Explanation::Tightest &b)
{
    return a.amount.magnitude() < b.amount.magnitude();
}

} // namespace

QString Explanation::OtherCap::title() const
{
    const QString subject =
        toText(row->subject) + (row->domain == Domain::User && row->rank == CapRow::Rank::EachMember ? "@" : "");
    return Tr::tr("%1 of %2").arg(toText(cap->origin.key), subject);
}

QString Explanation::OtherCap::location() const
{
    return locationOf(cap->origin);
}

QString Explanation::OtherCap::amountText() const
{
    if (cap->isPerCpu)
        return Tr::tr("%1 per CPU").arg(toText(cap->amount));
    return describeUnits({}, parseAmount(cap->amount)->whole);
}

QString Explanation::OtherCap::counter() const
{
    const bool isPersonal =
        cap->each == Domain::User || (row->domain == Domain::User && row->rank != CapRow::Rank::WholeGroup);
    const QString whose = isPersonal ? Tr::tr("personal") : Tr::tr("shared");
    return cap->each == Domain::Host ? whose + " (PER_HOST)" : whose;
}

void Explanation::findOtherCaps(Domain domain)
{
    const Cluster &cluster = *m_snapshot->cluster;
    const auto isActive = [this](const Activity &activity) { return m_matcher.holdsNow(activity); };
    const std::string_view name = m_matcher.nameOf(domain);
    std::vector<GoverningRow> rows;
    if (!name.empty())
        rows = rowsGoverning(cluster, domain, name, isActive);
    for (const CapRow &row : cluster.slotCaps.rows) {
        if (name.empty() && row.domain == domain && isActive(row.activity))
            rows.push_back({&row, false});
    }
    if (name.empty() && rows.size() == 1 && rows.front().row->rank == CapRow::Rank::Default)
        rows.front().isCertain = true;
    for (const auto &[row, isCertain] : rows) {
        for (const SlotCap &cap : row->caps) {
            if (isActive(cap.activity))
                m_otherCaps.push_back({row, &cap, isCertain ? Applies::Yes : Applies::Unknown});
        }
    }
}

void Explanation::findReplacements()
{
    const Cluster &cluster = *m_snapshot->cluster;
    std::vector<OtherCap *> open;
    for (OtherCap &other : m_otherCaps) {
        if (other.row->domain == Domain::User || !m_matcher.nameOf(other.row->domain).empty())
            open.push_back(&other);
    }
    for (const Verdict &verdict : m_verdicts) {
        if (verdict.applies == Applies::No || open.empty())
            continue;
        const CapScope scope = CapScope::ofLimit(verdict.values);
        for (OtherCap *other : open) {
            const auto value = std::ranges::find(verdict.values, limitKeyOf(*other->cap), &Value::key);
            if (value == verdict.values.end() || (verdict.applies != Applies::Yes && other->applies != Applies::Yes))
                continue;
            const auto relation = scope.relationTo(
                cluster, CapScope::ofCap(*other->row, *other->cap, m_matcher.nameOf(other->row->domain)));
            const std::optional<Amount> own = parseAmount((*value)->text);
            const bool isLooser =
                !own || own->isCpuCount || own->magnitude() > parseAmount(other->cap->amount)->magnitude();
            if (relation == CapScope::Relation::Replaces && verdict.applies == Applies::Yes)
                other->replacement = verdict.limit;
            else if (relation <= CapScope::Relation::SameCounter)
                other->mayBeReplaced |= isLooser;
        }
    }
}

void Explanation::findBars()
{
    const auto [first, last] = m_snapshot->cluster->slotCaps.access.equal_range(m_matcher.nameOf(Domain::Queue));
    for (const QueueAccess &access : std::ranges::subrange(first, last) | std::views::values) {
        const JobMatcher::Match found = m_matcher.match(access.domain, access.names);
        if (!m_matcher.holdsNow(access.activity) || found.applies != Applies::No)
            continue;
        m_bars.push_back(&access);
        m_takesNameForUser |= found.takesNameForUser;
    }
}

std::vector<const Explanation::OtherCap *> Explanation::otherCapsToShow() const
{
    std::vector<const OtherCap *> shown;
    for (const OtherCap &other : m_otherCaps) {
        if (other.applies == Applies::Yes || !m_matcher.nameOf(other.row->domain).empty())
            shown.push_back(&other);
    }
    return shown;
}

QString Explanation::answerText(const OtherCap &other)
{
    return other.replacement ? Tr::tr("replaced") : answerText(other.applies);
}

QString Explanation::reason(const OtherCap &other) const
{
    if (other.replacement)
        return Tr::tr("%1 has the same scope, and holds in its place.").arg(m_snapshot->title(*other.replacement));
    if (other.applies == Applies::Unknown)
        return Tr::tr("The files do not settle whether this row is the one for the job.");
    if (other.mayBeReplaced)
        return Tr::tr("A looser limit has the same counter. IBM does not say which of the two holds.");
    return Tr::tr("It holds beside the limits of this file.");
}

QStringList Explanation::unknownNames() const
{
    const Cluster &cluster = *m_snapshot->cluster;
    QStringList sentences;
    for (const auto &[domain, name] : m_matcher.job().names) {
        if (!cluster.complete.contains(domain) || cluster.knows(domain, name) || contains(name, "@"))
            continue;
        if (domain == Domain::Queue)
            sentences << Tr::tr("The cluster has no queue %1.").arg(toText(name));
        else if (domain == Domain::App)
            sentences << Tr::tr("The cluster has no application profile %1.").arg(toText(name));
        else if (cluster.hosts.isAmbiguous(name))
            sentences << Tr::tr("Several hosts begin with %1.").arg(toText(name));
        else
            sentences << Tr::tr("The cluster's files list no host %1.").arg(toText(name));
    }
    return sentences;
}

std::map<std::string, std::vector<Explanation::Tightest>> Explanation::capsByResource() const
{
    std::map<std::string, std::vector<Tightest>> caps;
    const auto offer = [&](const Tightest &cap) { caps[cap.resource].push_back(cap); };
    for (const Verdict &verdict : m_verdicts) {
        if (verdict.applies == Applies::No)
            continue;
        for (const Value *value : verdict.values | std::views::filter(&Value::isResource)) {
            const auto offerAmount = [&](std::string resource, std::string_view number, const QString &text) {
                const std::optional<Amount> amount = parseAmount(number);
                if (!amount)
                    return;
                // Percentages and ! cannot be compared with numbers.
                resource += amount->isCpuCount ? "!" : amount->suffix;
                const QString title = m_snapshot->title(*verdict.limit);
                offer({resource, *amount, title, m_snapshot->path(value->line.file),
                       m_snapshot->lineNumber(value->line), text + " – " + title + ", " + counter(verdict), true, text,
                       verdict.applies, &verdict});
            };
            if (value->spec->kind != ValueKind::Resources)
                offerAmount(std::string(value->keyName()), value->text, describeAmount(*m_snapshot, *value));
            for (const Pair &pair : parsePairs(value->text).pairs)
                offerAmount(std::string(pair.name), pair.amount, toText(pair.amount) + ' ' + toText(pair.name));
        }
    }
    for (const OtherCap &other : m_otherCaps) {
        if (other.replacement)
            continue;
        const Origin &origin = other.cap->origin;
        const std::string resource(findKey(SectionKind::Limit, limitKeyOf(*other.cap))->spelling);
        const QString text =
            QString("%1 – %2 (%3), %4").arg(other.amountText(), other.title(), other.location(), other.counter());
        offer({resource, *parseAmount(other.cap->amount), other.title(), origin.path, origin.line, text,
               !other.mayBeReplaced, other.amountText(), other.applies, nullptr, &other});
    }
    const auto rank = [](const Tightest &cap) { return std::pair(cap.amount.magnitude(), !cap.isCertain); };
    for (std::vector<Tightest> &ofResource : caps | std::views::values)
        std::ranges::stable_sort(ofResource, {}, rank);
    return caps;
}

Explanation::Candidates Explanation::candidates() const
{
    Candidates least;
    for (const auto &[resource, caps] : capsByResource()) {
        for (const Tightest &cap : caps)
            least[resource].try_emplace(cap.applies, cap);
    }
    return least;
}

bool Explanation::waitsForName(const Tightest &cap) const
{
    if (cap.applies == Applies::Yes)
        return false;
    return cap.verdict ? missingFor(*cap.verdict) != Domain::None : m_matcher.nameOf(cap.other->row->domain).empty();
}

bool Explanation::countsPartOnly(const Tightest &cap) const
{
    const auto isOpen = [this](Domain domain) { return domain != Domain::None && m_matcher.nameOf(domain).empty(); };
    if (cap.other)
        return isOpen(cap.other->row->domain) || isOpen(cap.other->cap->each);
    return std::ranges::any_of(cap.verdict->values, [&](const Value *value) {
        return value->isConsumer() && value->isFilled() && value->spec->role == Role::EachConsumer
               && isOpen(value->spec->domain);
    });
}

bool Explanation::isAllRead() const
{
    const auto hidesAmount = [](const Verdict &verdict) {
        return verdict.applies != Applies::No && verdict.isPartlyUnread();
    };
    const auto isUnread = [](const IncludeLine &include) { return include.outcome != IncludeLine::Outcome::Read; };
    return std::ranges::none_of(m_verdicts, hidesAmount)
           && std::ranges::none_of(m_snapshot->sources.includeLines, isUnread);
}

std::vector<Explanation::Tightest> Explanation::tightestCaps() const
{
    const bool isWhole = isAllRead();
    std::vector<Tightest> all;
    const Candidates least = candidates();
    for (const auto &[resource, found] : least) {
        if (!found.contains(Applies::Yes) || found.at(Applies::Yes).amount.isCpuCount)
            continue;
        Tightest &tightest = all.emplace_back(found.at(Applies::Yes));
        const bool mayBeTighter = found.contains(Applies::Unknown) && isBelow(found.at(Applies::Unknown), tightest);
        tightest.isCertain &= isWhole && !mayBeTighter && !least.contains(resource + '!');
    }
    return all;
}

QStringList Explanation::tightest() const
{
    QStringList lines;
    QStringList possible;
    for (const auto &[resource, found] : candidates()) {
        const Tightest *sure = found.contains(Applies::Yes) ? &found.at(Applies::Yes) : nullptr;
        if (sure)
            lines << (sure->isCertain ? Tr::tr("Tightest: %1") : Tr::tr("Tightest, unless a limit replaces it: %1"))
                         .arg(sure->text);
        if (found.contains(Applies::Unknown) && (!sure || isBelow(found.at(Applies::Unknown), *sure)))
            possible << Tr::tr("Possibly: %1").arg(found.at(Applies::Unknown).text);
    }
    lines += possible;
    if (std::ranges::any_of(m_verdicts, [](const Verdict &verdict) {
            return verdict.applies != Applies::No && verdict.isPartlyUnread();
        }))
        lines << Tr::tr("Cannot tell: a limit that was not fully read may apply.");
    if (lines.isEmpty())
        lines << Tr::tr("No limit that was read applies.");
    return unknownNames() + barTexts() + lines;
}

QStringList Explanation::barTexts() const
{
    QStringList texts;
    for (const QueueAccess *bar : m_bars)
        texts << Tr::tr("The queue bars this job by its %1 (%2). Administrators may submit all the same.")
                     .arg(toText(bar->origin.key), locationOf(bar->origin));
    return texts;
}

} // namespace lsb
