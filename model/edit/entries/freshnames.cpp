#include "model/edit/entries/freshnames.h"

namespace lsb {

FreshNames::FreshNames(const Structure &structure, SectionKind kind) : m_longest(sectionSpec(kind).longestName)
{
    avoid(structure, kind);
}

void FreshNames::avoid(const Structure &structure, SectionKind kind)
{
    for (const Entry &entry : structure.entries) {
        if (entry.kind != kind)
            continue;
        m_taken.insert(upperCased(entry.name));
        for (const Value &name : entry.valuesOf(Key::Name))
            m_taken.insert(upperCased(name.text));
    }
}

std::string FreshNames::after(std::string_view name)
{
    const std::size_t underscore = name.rfind('_');
    if (underscore != std::string_view::npos && wholeNumber(name.substr(underscore + 1)))
        name = name.substr(0, underscore);
    const int first = m_taken.contains(upperCased(name)) ? 2 : 1;
    int &number = m_next.try_emplace(upperCased(name), first).first->second;
    while (true) {
        const std::string suffix = '_' + std::to_string(number++);
        const std::size_t room = m_longest > 0 ? m_longest - suffix.size() : name.size();
        std::string fresh = std::string(name.substr(0, room)) + suffix;
        if (m_taken.insert(upperCased(fresh)).second)
            return fresh;
    }
}

std::string FreshNames::like(const std::string &name)
{
    return m_taken.insert(upperCased(name)).second ? name : after(name);
}

} // namespace lsb
