#include "model/structure/swallowedkey.h"

namespace lsb {

std::optional<Fault> findSwallowedKey(const Structure &structure, const Value &value)
{
    Q_ASSERT(value.spec);
    const bool isList = value.spec->kind == ValueKind::Names;
    const bool isText = value.spec->kind == ValueKind::Prose || value.spec->kind == ValueKind::Requirement;
    if ((!isList && !isText) || !contains(value.text, "="))
        return std::nullopt;
    const std::vector<std::string_view> all = words(structure.line(value.line).code);
    for (std::size_t i = 1; i < all.size(); ++i) {
        const std::string_view key = all[i].substr(0, all[i].find('='));
        const std::string_view rest = trimmed(spanning(key, all.back()).substr(key.size()));
        if (!rest.starts_with('=') || rest.starts_with("==") || !findKey(value.spec->section, key))
            continue;
        const std::string_view where = spanning(all[i - 1], key);
        const Place place = structure.placeOf(value.line, where);
        const bool startsLine = contains(structure.text(place.file).text(place.range), "\n");
        // Text may speak of keys, and "type" and "hosts" are ordinary words there.
        if (isText && (!isInCapitals(key) || !startsLine))
            continue;
        return Fault{.kind = isText ? Fault::Kind::SwallowedKeyInText : Fault::Kind::SwallowedKey,
                     .line = value.line,
                     .where = where,
                     .detail = spanning(key, rest.substr(0, 1))};
    }
    return std::nullopt;
}

} // namespace lsb
