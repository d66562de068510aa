#include "model/ask/impact.h"
#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/structure/timewords.h"
#include "model/words/clusterwords.h"
#include "model/words/jobwords.h"

#include <QFileInfo>

namespace lsb {

// What has changed in the other files, and cannot be judged. Without these lines it would pass as no effect.

namespace {

Effect unknownIn(const QString &path, const QString &summary)
{
    const QString name = QFileInfo(path).fileName();
    return {.verdict = Effect::Verdict::Unknown, .name = name, .title = name, .path = path, .summary = summary};
}

void addOnce(Effect effect, std::vector<Effect> &effects)
{
    if (std::ranges::count(effects, effect.name, &Effect::name) == 0)
        effects.push_back(std::move(effect));
}

/// A change in a file that was read only in part may lie in the other part.
void addUnreadFiles(const Impact &impact, std::vector<Effect> &effects)
{
    for (const int side : {1, 0}) {
        for (const Cluster::File &file : impact.snapshot(side).cluster->files) {
            const auto isSame = [&](const Cluster::File &each) {
                return each.digest == file.digest && each.gap == file.gap;
            };
            if (file.gap == Cluster::Gap::None || std::ranges::any_of(impact.snapshot(1 - side).cluster->files, isSame))
                continue;
            Effect effect = unknownIn(file.path, Tr::tr("Cannot tell: it has changed, and was not read whole."));
            effect.details << describeGap(file);
            addOnce(std::move(effect), effects);
        }
    }
}

void addHostSizes(const Impact &impact, std::vector<Effect> &effects)
{
    if (impact.hostsOfUnknownSize().isEmpty())
        return;
    const QString hosts = JobWords(impact.limits(1).names()).describe(Domain::Host, impact.hostsOfUnknownSize());
    effects.push_back(
        {.verdict = Effect::Verdict::Unknown,
         .section = "Host",
         .name = "MXJ",
         .title = "MXJ (lsb.hosts)",
         .summary =
             Tr::tr("Cannot tell for %1: in one version it is the number of CPUs, which no file tells.").arg(hosts)});
}

/// Whether the lines about caps tell what the change of this key does.
bool isTold(const UnjudgedKey &key, const Impact &impact, const std::vector<Effect> &ofCaps)
{
    const auto hasQueue = [&](int side) { return impact.snapshot(side).cluster->knows(Domain::Queue, key.subject); };
    const auto isOfQueue = [&](const Effect &effect) {
        return effect.section == "Queue" && effect.name == toText(key.subject)
               && effect.verdict != Effect::Verdict::None;
    };
    return key.section == "QUEUE" && (key.key == "RUN_WINDOW" || hasQueue(0) != hasQueue(1))
           && std::ranges::any_of(ofCaps, isOfQueue);
}

/// Each where it stands now or, if it is gone, where it stood.
UnjudgedKeys changedKeysOf(const Impact &impact)
{
    UnjudgedKeys changed;
    for (const int side : {1, 0}) {
        const UnjudgedKeys &other = impact.snapshot(1 - side).cluster->unjudged;
        for (const auto &[key, value] : impact.snapshot(side).cluster->unjudged) {
            if (const auto same = other.find(key); same == other.end() || same->second.hash != value.hash)
                changed.emplace(key, value);
        }
    }
    return changed;
}

/// "short (RUNLIMIT, RES_REQ)" for each subject, and the keys of the whole cluster one by one.
QStringList wordsFor(const UnjudgedKeys &changed)
{
    std::map<std::string, QStringList> bySubject;
    for (const UnjudgedKey &key : changed | std::views::keys)
        bySubject[key.subject] << toText(key.key);
    QStringList words;
    for (const auto &[subject, keys] : bySubject)
        words << (subject.empty() ? keys : QStringList(toText(subject) + " (" + keys.join(", ") + ')'));
    return words;
}

/// A line for each file.
void addUnjudgedKeys(const Impact &impact, const std::vector<Effect> &ofCaps, std::vector<Effect> &effects)
{
    std::map<std::string, UnjudgedKeys> byFile;
    for (const auto &[key, value] : changedKeysOf(impact)) {
        if (!isTold(key, impact, ofCaps))
            byFile[key.file].emplace(key, value);
    }
    for (const UnjudgedKeys &changed : byFile | std::views::values) {
        const QStringList words = wordsFor(changed);
        const UnjudgedValue &first = changed.begin()->second;
        Effect effect = unknownIn(first.path, Tr::tr("Cannot tell what these changes do: %1.").arg(listText(words)));
        effect.line = first.line;
        effect.details = words;
        addOnce(std::move(effect), effects);
    }
}

} // namespace

std::vector<Effect> fileEffectsOf(const Impact &impact, const std::vector<Effect> &ofCaps)
{
    std::vector<Effect> effects;
    if (impact.snapshot(0).cluster == impact.snapshot(1).cluster)
        return effects;
    addUnreadFiles(impact, effects);
    addHostSizes(impact, effects);
    addUnjudgedKeys(impact, ofCaps, effects);
    return effects;
}

} // namespace lsb
