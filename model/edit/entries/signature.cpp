#include "model/edit/entries/signature.h"

#include "parser/cells.h"

namespace lsb {

std::string signatureOf(std::span<const NewValue> values)
{
    std::vector<std::string> parts;
    for (const auto &[key, text] : values) {
        std::string part =
            joined({std::to_string(int(key->section)), std::string(key->spelling), simplified(cellContent(text))});
        if (key == nameKeyOf(key->section))
            return part;
        parts.push_back(std::move(part));
    }
    std::ranges::sort(parts);
    return joined(parts, "\n");
}

std::string signatureOf(const Entry &entry)
{
    std::vector<NewValue> values;
    for (const Value &value : entry.values) {
        if (value.spec && value.isFilled())
            values.emplace_back(value.spec, value.text);
    }
    return signatureOf(values);
}

} // namespace lsb
