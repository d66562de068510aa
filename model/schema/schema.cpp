#include "model/schema/schema.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "parser/text.h"

#include <algorithm>
#include <map>

namespace lsb {

QString KeySpec::name() const
{
    return toText(spelling);
}

QString KeySpec::label() const
{
    return untranslatedLabel ? Tr::tr(untranslatedLabel) : name();
}

QString KeySpec::help() const
{
    return untranslatedHelp ? Tr::tr(untranslatedHelp) : sectionSpec(section).help();
}

QString KeySpec::defaultText() const
{
    if (!untranslatedDefault)
        return Tr::tr("not set");
    return Tr::tr(untranslatedDefault);
}

const KeySpec *KeySpec::twin() const
{
    if (!isConsumer())
        return nullptr;
    return role == Role::SharedConsumer ? this + 1 : this - 1;
}

QString SectionSpec::name() const
{
    return toText(spelling);
}

QString SectionSpec::label() const
{
    return untranslatedLabel ? Tr::tr(untranslatedLabel) : QString();
}

QString SectionSpec::help() const
{
    return untranslatedHelp ? Tr::tr(untranslatedHelp) : QString();
}

std::span<const KeySpec> keysOf(SectionKind section)
{
    static const auto bySection = [] {
        std::array<std::span<const KeySpec>, std::size_t(SectionKind::Unknown) + 1> all;
        for (std::size_t kind = 0; kind < all.size(); ++kind)
            all[kind] = std::ranges::equal_range(allKeys(), SectionKind(kind), {}, &KeySpec::section);
        return all;
    }();
    return bySection[std::size_t(section)];
}

SectionKind findSection(std::string_view spelling)
{
    for (const SectionSpec &section : allSections()) {
        if (sameWord(section.spelling, spelling))
            return section.kind;
    }
    return SectionKind::Unknown;
}

const KeySpec *findKey(SectionKind section, std::string_view spelling)
{
    for (const KeySpec &spec : keysOf(section)) {
        if (sameWord(spec.spelling, spelling))
            return &spec;
    }
    return nullptr;
}

const KeySpec *findKey(SectionKind section, Key key)
{
    Q_ASSERT(key != Key::Other);
    const auto keys = keysOf(section);
    const auto spec = std::ranges::find(keys, key, &KeySpec::key);
    return spec == keys.end() ? nullptr : &*spec;
}

const KeySpec &consumerKey(SectionKind section, Domain kind, Role role)
{
    return *std::ranges::find_if(keysOf(section),
                                 [&](const KeySpec &key) { return key.domain == kind && key.role == role; });
}

const KeySpec *nearestKey(SectionKind section, std::string_view word)
{
    std::vector<std::string_view> spellings;
    for (const KeySpec &spec : keysOf(section)) {
        if (spec.role != Role::Old)
            spellings.push_back(spec.spelling);
    }
    return findKey(section, nearestWord(word, spellings));
}

const KeySpec *nameKeyOf(SectionKind section)
{
    return findKey(section, sectionSpec(section).nameKey);
}

bool isAmount(ValueKind kind)
{
    using enum ValueKind;
    return kind == Count || kind == Slots || kind == SlotsPerCpu || kind == Memory || kind == Minutes;
}

const char *expectedAmount(ValueKind kind)
{
    Q_ASSERT(isAmount(kind));
    static const std::map<ValueKind, const char *> phrases{
        {ValueKind::Count, QT_TRANSLATE_NOOP("Tr", "a whole number of 0 or more")},
        {ValueKind::Slots, QT_TRANSLATE_NOOP("Tr", "a whole number of 0 or more, or !")},
        {ValueKind::SlotsPerCpu, QT_TRANSLATE_NOOP("Tr", "a number of 0 or more, such as 2 or 0.5, or !")},
        {ValueKind::Memory, QT_TRANSLATE_NOOP("Tr", "a whole number of 0 or more, or a whole percentage")},
        {ValueKind::Minutes, QT_TRANSLATE_NOOP("Tr", "a whole number of minutes")}};
    return phrases.at(kind);
}

std::span<const Choice> choicesOf(ValueKind kind)
{
    static constexpr auto answers =
        std::to_array<Choice>({{"Y", QT_TRANSLATE_NOOP("Tr", "yes (Y)")}, {"N", QT_TRANSLATE_NOOP("Tr", "no (N)")}});
    static constexpr auto methods =
        std::to_array<Choice>({{"PER_JOB", QT_TRANSLATE_NOOP("Tr", "once per job (PER_JOB)")},
                               {"PER_HOST", QT_TRANSLATE_NOOP("Tr", "on each host (PER_HOST)")},
                               {"PER_TASK", QT_TRANSLATE_NOOP("Tr", "for each task (PER_TASK)")}});
    static constexpr auto relations = std::to_array<Choice>({{atLeast, QT_TRANSLATE_NOOP("Tr", "can always reach")},
                                                             {atMost, QT_TRANSLATE_NOOP("Tr", "can never exceed")}});
    if (kind == ValueKind::Relation)
        return relations;
    if (kind == ValueKind::YesNo)
        return answers;
    return kind == ValueKind::Method ? methods : std::span<const Choice>();
}

bool isLoadIndex(std::string_view name)
{
    static constexpr auto indices =
        std::to_array<std::string_view>({"r15s", "r1m", "r15m", "ut", "pg", "io", "ls", "it", "mem", "swp", "tmp"});
    return std::ranges::count(indices, name) > 0;
}

bool isBuiltInResource(std::string_view name)
{
    static constexpr auto fixed =
        std::to_array<std::string_view>({"ncpus", "nprocs", "ncores", "nthreads", "ndisks", "maxmem", "maxswp",
                                         "maxtmp", "cpuf", "type", "model", "hname", "rexpri", "server"});
    return isLoadIndex(name) || std::ranges::count(fixed, name) > 0;
}

std::string_view nearestSection(std::string_view word)
{
    std::vector<std::string_view> spellings;
    for (const SectionSpec &section : allSections())
        spellings.push_back(section.spelling);
    return nearestWord(word, spellings);
}

} // namespace lsb
