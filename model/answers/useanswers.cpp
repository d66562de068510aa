#include "model/answers/useanswers.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/structure/timewords.h"
#include "model/wording/capwords.h"

namespace lsb {

namespace {

bool isOf(const Effect &effect, const Cap &cap, const Usage &usage)
{
    if (cap.files == &usage.snapshot())
        return effect.entries[1] != 0
               && (cap.limit->id == effect.entries[1]
                   || (!effect.name.isEmpty() && toText(cap.limit->name) == effect.name));
    return effect.entries[1] == 0 && effect.path == pathOf(cap)
           && effect.name == toText(cap.limit ? cap.limit->name : cap.subject);
}

void addUse(Effect &effect, const Usage &usage)
{
    for (const Usage::Counter &counter : usage.counters()) {
        if (!counter.used || !isOf(effect, *counter.cap, usage))
            continue;
        bool isCut = false;
        for (Effect::Amount &amount : effect.amounts) {
            if (amount.resource != counter.cap->resource || !amount.during.contains(usage.moment().minuteOfWeek))
                continue;
            amount.used = std::max(amount.used, counter.used);
            isCut |= amount.after < amount.before;
        }
        if (isCut && counter.isOver())
            effect.over << usage.whoOf(counter) + " (" + counter.text() + ')';
    }
    if (effect.over.isEmpty())
        return;
    constexpr int mostNamed = 3;
    effect.summary += ' ' + Tr::tr("Over it at once: %1.").arg(listText(effect.over, mostNamed));
    if (effect.over.size() > mostNamed)
        effect.details << Tr::tr("Over it at once: %1.").arg(effect.over.join(", "));
}

} // namespace

std::vector<Usage::Counter> countersOf(const Explanation &explanation, const Usage &usage)
{
    std::vector<Usage::Counter> counters;
    for (const Explanation::Answer &answer : explanation.answers()) {
        for (const Explanation::Hold &hold : answer.caps) {
            if (hold.missing != Domain::None)
                continue;
            if (std::optional<Usage::Counter> counter = usage.counterOf(*hold.cap, explanation.job().names)) {
                counter->isCertain &= hold.applies == Applies::Yes;
                counters.push_back(*counter);
            }
        }
    }
    std::ranges::stable_sort(counters, std::greater(), &Usage::Counter::fill);
    return counters;
}

QString describe(const Usage &usage, const Usage::Counter &counter)
{
    return titleOf(*counter.cap) + QStringLiteral(" – ") + usage.whoOf(counter) + ": " + counter.text();
}

QString fullnessText(const std::vector<Usage::Counter> &counters)
{
    QStringList full;
    for (const Usage::Counter &counter : counters | std::views::filter(&Usage::Counter::isFull))
        full << titleOf(*counter.cap) + " (" + counter.text() + ')';
    return full.isEmpty() ? Tr::tr("The listing shows no full counter for this job.")
                          : Tr::tr("Full: %1").arg(listText(full, 3));
}

void addUse(std::vector<Effect> &effects, const Usage &usage)
{
    for (Effect &effect : effects) {
        if (!effect.amounts.empty())
            addUse(effect, usage);
    }
}

} // namespace lsb
