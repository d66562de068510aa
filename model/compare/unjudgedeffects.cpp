#include "model/base/codec.h"
#include "model/compare/effects.h"

#include <QFileInfo>

namespace lsb {

namespace {

/// One for each file.
void addForFile(const QString &path, int line, Unjudged fact, std::vector<Effect> &effects)
{
    const QString name = QFileInfo(path).fileName();
    if (std::ranges::count(effects, name, &Effect::name) == 0)
        effects.push_back({.name = name, .path = path, .line = line, .facts = {std::move(fact)}});
}

/// A change in a file that was read only in part may lie in the other part.
void addPartlyReadFiles(const Impact &impact, std::vector<Effect> &effects)
{
    for (const Version version : {Version::After, Version::Before}) {
        for (const Cluster::File &file : impact.cluster(version).files) {
            const auto isSame = [&](const Cluster::File &each) {
                return each.bytes == file.bytes && each.gap == file.gap;
            };
            if (file.gap != Cluster::Gap::None
                && std::ranges::none_of(impact.cluster(otherThan(version)).files, isSame))
                addForFile(file.path, 0, {.what = Unjudged::What::PartlyReadFile, .file = &file}, effects);
        }
    }
}

/// The lines at which it is open where a section begins or ends, by their text.
std::multimap<std::string, LineRef> doubtfulBoundsOf(const Snapshot &snapshot)
{
    std::multimap<std::string, LineRef> lines;
    for (const auto &[line, fault] : snapshot.tree.faults) {
        if (fault.kind <= Syntax::WrongEndName)
            lines.emplace(simplified(snapshot.line(line).code), line);
    }
    return lines;
}

/// We read such a file as it was meant, and LSF may not.
void addSectionBounds(const Impact &impact, std::vector<Effect> &effects)
{
    for (const Version version : {Version::After, Version::Before}) {
        const Snapshot &snapshot = impact.snapshot(version);
        const auto own = doubtfulBoundsOf(snapshot);
        const auto other = doubtfulBoundsOf(impact.snapshot(otherThan(version)));
        for (const auto &[text, line] : own) {
            if (own.count(text) > other.count(text))
                return addForFile(snapshot.path(line.file), snapshot.lineNumber(line), {Unjudged::What::SectionBounds},
                                  effects);
        }
    }
}

/// Whether the effects of caps tell what the change of this key does.
bool isTold(const UnjudgedKey &key, const Impact &impact, const std::vector<Effect> &ofCaps)
{
    const Versions<bool> hasQueue{impact.cluster(Version::Before).knows(Domain::Queue, key.subject),
                                  impact.cluster(Version::After).knows(Domain::Queue, key.subject)};
    const auto isOfQueue = [&](const Effect &effect) {
        return effect.section == "Queue" && effect.name == toText(key.subject) && effect.verdict() != Verdict::None;
    };
    return key.section == "QUEUE" && (key.key == "RUN_WINDOW" || hasQueue.differ())
           && std::ranges::any_of(ofCaps, isOfQueue);
}

/// Each where it stands now or, if it is gone, where it stood.
UnjudgedKeys changedKeysOf(const Impact &impact)
{
    UnjudgedKeys changed;
    for (const Version version : {Version::After, Version::Before}) {
        const UnjudgedKeys &other = impact.cluster(otherThan(version)).unjudged;
        for (const auto &[key, value] : impact.cluster(version).unjudged) {
            if (const auto same = other.find(key); same == other.end() || same->second.hash != value.hash)
                changed.emplace(key, value);
        }
    }
    return changed;
}

void addUnjudgedKeys(const Impact &impact, const std::vector<Effect> &ofCaps, std::vector<Effect> &effects)
{
    std::map<std::string, UnjudgedKeys> byFile;
    for (const auto &[key, value] : changedKeysOf(impact)) {
        if (!isTold(key, impact, ofCaps))
            byFile[key.file].emplace(key, value);
    }
    for (const UnjudgedKeys &changed : byFile | std::views::values) {
        Unjudged fact{Unjudged::What::Keys};
        std::ranges::copy(changed | std::views::keys, std::back_inserter(fact.keys));
        const UnjudgedValue &first = changed.begin()->second;
        addForFile(first.path, first.line, std::move(fact), effects);
    }
}

} // namespace

std::vector<Effect> unjudgedEffectsOf(const Impact &impact, const Impact::Options &options,
                                      const std::vector<Effect> &ofCaps)
{
    std::vector<Effect> effects;
    for (const MeaningChange &change : impact.diff().others) {
        if (change.kind == MeaningChange::Kind::Directive)
            effects.push_back({.facts = {Unjudged{.what = Unjudged::What::StrayLine, .line = &change}}});
    }
    addSectionBounds(impact, effects);
    for (const QString &path : options.unrecorded)
        effects.push_back({.path = path, .facts = {Unjudged{Unjudged::What::UnrecordedFile}}});
    if (&impact.cluster(Version::Before) == &impact.cluster(Version::After))
        return effects;
    addPartlyReadFiles(impact, effects);
    if (impact.knowsGroupsOnce(Domain::Host))
        addForFile("lsb.hosts", 0, {Unjudged::What::MissingGroups}, effects);
    if (impact.knowsGroupsOnce(Domain::User))
        addForFile("lsb.users", 0, {Unjudged::What::MissingGroups}, effects);
    if (!impact.hostsOfUnknownSize().isEmpty()) {
        const Unjudged sizes{.what = Unjudged::What::HostSizes, .hosts = impact.hostsOfUnknownSize()};
        effects.push_back({.section = "Host", .name = "MXJ", .facts = {sizes}});
    }
    addUnjudgedKeys(impact, ofCaps, effects);
    return effects;
}

} // namespace lsb
