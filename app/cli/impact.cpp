#include "app/cli/commands.h"
#include "app/cli/rows.h"
#include "model/ask/changerecord.h"
#include "model/ask/review.h"
#include "model/ask/useanswers.h"
#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/compare/expectationchanges.h"
#include "model/rules/capwords.h"
#include "model/structure/expectationline.h"
#include "model/words/causewords.h"

namespace lsb {

namespace {

QJsonArray toJson(const WeekSet &during)
{
    QJsonArray minutes;
    for (const Span &span : during.spans())
        minutes << QJsonArray{span.begin, span.end};
    return minutes;
}

QJsonObject toJson(const NameTable &table, const Counters &counters)
{
    QJsonObject kinds;
    for (const Domain kind : consumerKinds) {
        const std::optional<Names> &names = counters.names[kind];
        if (!names)
            continue;
        QStringList listed;
        QStringList excepted;
        for (const int id : names->ids()) {
            // Beside all names, the unlisted members of a group add nobody.
            if (!names->contains(id) || !names->hasAll(Names::One))
                (names->contains(id) ? listed : excepted) << toText(table.nameOf(kind, id));
        }
        if (names->hasAll(Names::One))
            listed << "*";
        for (QStringList *list : {&listed, &excepted}) {
            list->sort();
            list->removeDuplicates();
        }
        kinds[optionNameOf(kind)] = QJsonObject{{"names", QJsonArray::fromStringList(listed)},
                                                {"except", QJsonArray::fromStringList(excepted)},
                                                {"each", counters.countsEach(kind)}};
    }
    return kinds;
}

class JudgementWriter
{
public:
    JudgementWriter(const Impact &impact, const Judgement &judgement, const Usage *usage)
        : m_impact(impact), m_judgement(judgement), m_usage(usage), m_words(impact, judgement)
    {
    }

    QJsonObject write()
    {
        // An effect is summed up by the first of its causes.
        std::vector<QString> summaries(m_judgement.effects.size());
        QJsonArray causes;
        for (const Cause &cause : m_judgement.causes) {
            ReviewLine line = m_words.lineOf(cause);
            if (m_usage)
                addUse(line, *m_usage);
            const QString summary = line.summary();
            QJsonArray indices;
            for (const std::size_t index : cause.effects) {
                indices << qint64(index);
                if (summaries[index].isEmpty())
                    summaries[index] = summary;
            }
            causes << QJsonObject{
                {"title", line.title}, {"verdict", spelling(line.verdict)}, {"summary", summary}, {"effects", indices}};
        }
        QJsonArray effects;
        for (const Effect &effect : m_judgement.effects)
            effects << objectOf(effect, summaries[effects.size()]);
        return {{"causes", causes}, {"effects", effects}, {"expectations", expectations()}};
    }

private:
    QJsonArray expectations() const
    {
        const auto standingIn = [this](Version version, const Entry *entry) -> QJsonValue {
            constexpr std::array words{"holds", "unproved", "broken", "unreadable"};
            return entry ? words[int(m_impact.snapshot(version).standingOf(*entry))] : QJsonValue();
        };
        QJsonArray changes;
        for (const auto &[entry] :
             expectationChangesOf(m_impact.snapshot(Version::Before), m_impact.snapshot(Version::After))) {
            const Version shown = entry.after ? Version::After : Version::Before;
            const Snapshot &snapshot = m_impact.snapshot(shown);
            changes << QJsonObject{{"text", toText(statementOf(snapshot.line(entry[shown]->first)))},
                                   {"old", standingIn(Version::Before, entry.before)},
                                   {"new", standingIn(Version::After, entry.after)}};
        }
        return changes;
    }

    QJsonObject objectOf(std::string_view resource, const Versions<double> &amount, const WeekSet &during) const
    {
        const Snapshot &snapshot = m_impact.snapshot(Version::After);
        return {{"resource", toText(resource)},
                {"old", lsb::toJson(snapshot, resource, amount.before)},
                {"new", lsb::toJson(snapshot, resource, amount.after)},
                {"when", whenText(during)},
                {"minutes", toJson(during)}};
    }

    QJsonObject objectOf(const Effect &effect, const CeilingMoved &row)
    {
        QJsonObject object = objectOf(row.resource(), row.ceiling, row.during);
        object["who"] = m_words.jobWords().describe(row.counters, row.cap->jobs).line;
        object["jobs"] = toJson(m_impact.names(), row.counters);
        object["certain"] = row.isCertain.before && row.isCertain.after;
        if (const std::optional<qint64> used = m_usage ? usedOf(effect.amountOf(row), *m_usage) : std::nullopt)
            object["used"] = *used;
        return object;
    }

    QJsonObject objectOf(const ShareMoved &share) const
    {
        const Versions<double> units{double(*share.amount.before.units), double(*share.amount.after.units)};
        QJsonObject object = objectOf(share.resource(), units, share.during);
        object["who"] = share.serviceClass.empty() ? Tr::tr("The pool") : toText(share.serviceClass);
        object["jobs"] = QJsonObject();
        object["certain"] = share.isCertain;
        return object;
    }

    QJsonObject objectOf(const Effect &effect, const QString &summary)
    {
        QJsonArray amounts;
        for (const CeilingMoved *row : allOf<CeilingMoved>(effect.facts))
            amounts << objectOf(effect, *row);
        for (const ShareMoved *share : allOf<ShareMoved>(effect.facts)) {
            if (share->isCounted())
                amounts << objectOf(*share);
        }
        return {{"section", unlessEmpty(effect.section)},
                {"name", unlessEmpty(effect.name)},
                {"file", unlessEmpty(effect.path)},
                {"line", effect.line > 0 ? effect.line : QJsonValue()},
                {"verdict", spelling(effect.verdict())},
                {"summary", summary},
                {"amounts", amounts},
                {"over", QJsonArray::fromStringList(m_usage ? overOf(effect.cuts(), *m_usage) : QStringList())}};
    }

    const Impact &m_impact;
    const Judgement &m_judgement;
    const Usage *m_usage;
    CauseWords m_words;
};

ChangeRecord recordOf(const Invocation &call, const Impact &impact, const Review &review)
{
    const QStringList paths = call.operands(1, 2);
    const QString before = call.has("rev") ? Tr::tr("git revision %1").arg(call.value("rev")) : paths.first();
    ChangeRecord record = ChangeRecord::of(impact, {before, paths.last()}, review);
    record.date = call.today();
    record.ticket = call.value("ticket");
    record.reason = call.value("reason");
    if (call.has("author"))
        record.author = call.value("author");
    return record;
}

} // namespace

Exit runImpact(const Invocation &call)
{
    if (call.has("html") && call.has("json"))
        throw Failure(Exit::Trouble, Tr::tr("Choose one of %1 and %2.").arg("--html", "--json"));
    for (const char *option : {"ticket", "reason", "author"}) {
        if (call.has(option) && !call.has("html"))
            throw Failure(Exit::Trouble, Tr::tr("%1 needs %2.").arg(QString("--") + option, "--html"));
    }
    const auto [baseline, after] = call.readBothSides();
    const Impact impact(baseline.snapshot, after, call.week());
    const Impact::Options options{.unrecorded = baseline.unrecordedPaths()};
    const UsagePointer usage = call.has("jobs") ? call.readUsage(call.value("jobs"), after) : nullptr;
    if (!call.has("json")) {
        const Review review = Review::of(impact, options, usage.get());
        if (call.has("html"))
            printBytes(recordOf(call, impact, review).html().toUtf8());
        else
            print(review.text());
        return review.isWithoutEffect() ? Exit::Fine : Exit::Negative;
    }
    const Judgement judgement = Judgement::of(impact, options);
    print(JudgementWriter(impact, judgement, usage.get()).write());
    const auto isWithoutEffect = [](const Cause &cause) { return cause.verdict() == Verdict::None; };
    return std::ranges::all_of(judgement.causes, isWithoutEffect) ? Exit::Fine : Exit::Negative;
}

} // namespace lsb
