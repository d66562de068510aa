#include "model/schema/schema.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "parser/text.h"

#include <algorithm>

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
    return untranslatedDefault ? Tr::tr(untranslatedDefault) : Tr::tr("not set");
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
    return Tr::tr(untranslatedLabel);
}

QString SectionSpec::help() const
{
    return Tr::tr(untranslatedHelp);
}

std::span<const KeySpec> keysOf(SectionKind section)
{
    const auto keys = std::ranges::equal_range(allKeys(), section, {}, &KeySpec::section);
    return {keys.begin(), keys.end()};
}

const SectionSpec &sectionSpec(SectionKind kind)
{
    return allSections()[std::size_t(kind)];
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
    const auto keys = keysOf(section);
    const auto spec = std::ranges::find(keys, key, &KeySpec::key);
    return spec == keys.end() ? nullptr : &*spec;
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

bool isLoadIndex(std::string_view name)
{
    return std::ranges::count(std::initializer_list<std::string_view>{"r15s", "r1m", "r15m", "ut", "pg", "io", "ls",
                                                                      "it", "mem", "swp", "tmp"},
                              name)
           > 0;
}

std::string_view nearestSection(std::string_view word)
{
    std::vector<std::string_view> spellings;
    for (const SectionSpec &section : allSections())
        spellings.push_back(section.spelling);
    return nearestWord(word, spellings);
}

} // namespace lsb
