#include "model/structure/swallowedkey.h"

namespace lsb {

bool reportSwallowedKey(const Value &value, Findings &findings)
{
    const bool isList = value.spec->kind == ValueKind::Names;
    const bool isText = value.spec->kind == ValueKind::Prose || value.spec->kind == ValueKind::Requirement;
    if ((!isList && !isText) || !contains(value.text, "="))
        return false;
    const Snapshot &snapshot = findings.snapshot();
    const std::vector<std::string_view> all = words(snapshot.line(value.line).code);
    for (std::size_t i = 1; i < all.size(); ++i) {
        const std::string_view key = all[i].substr(0, all[i].find('='));
        const std::string_view rest = trimmed(spanning(key, all.back()).substr(key.size()));
        if (!rest.starts_with('=') || rest.starts_with("==") || !findKey(value.spec->section, key))
            continue;
        const Place place = snapshot.placeOf(value.line, spanning(all[i - 1], key));
        // Text may speak of keys, and "type" and "hosts" are ordinary words there.
        if (isText && (!isInCapitals(key) || !contains(snapshot.text(place.file).text(place.range), "\n")))
            continue;
        Finding &finding = findings.add(Rule::SwallowedKey, place, {spanning(key, rest.substr(0, 1)), value.keyName()});
        if (isText)
            finding.severity = Severity::Warning;
        return true;
    }
    return false;
}

} // namespace lsb
