#include "model/answers/effect.h"

#include "model/base/tr.h"

namespace lsb {

QString labelOf(Effect::Verdict verdict)
{
    return QStringList{Tr::tr("tighter"), Tr::tr("tighter and looser"), Tr::tr("cannot tell"), Tr::tr("looser"),
                       Tr::tr("changed"), Tr::tr("without effect")}
        .at(int(verdict));
}

QString Effect::text() const
{
    return markOf(verdict) + ' ' + title + QStringLiteral(" – ") + summary;
}

QString spelling(Effect::Verdict verdict)
{
    return QStringList{"tighter", "mixed", "unknown", "looser", "changed", "none"}.at(int(verdict));
}

QString markOf(Effect::Verdict verdict)
{
    return QStringLiteral("▼◆?▲●=").mid(int(verdict), 1);
}

QString tallyOf(const std::vector<Effect> &effects)
{
    if (effects.empty())
        return Tr::tr("Nothing changes. Layout and comments do not count.");
    std::map<Effect::Verdict, int> counts;
    for (const Effect &effect : effects)
        ++counts[effect.verdict];
    QStringList parts;
    for (const auto &[verdict, count] : counts)
        parts << QString::number(count) + ' ' + labelOf(verdict);
    return Tr::tr("%n change(s): %1", nullptr, int(effects.size())).arg(parts.join(", "));
}

} // namespace lsb
