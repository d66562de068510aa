#include "model/workspace/replacing.h"

#include "model/workspace/document.h"

namespace lsb {

QString Replacing::textFor(const QRegularExpressionMatch &match) const
{
    if (!hasReferences)
        return replacement;
    QString text;
    for (qsizetype index = 0; index < replacement.size(); ++index) {
        const bool isReference =
            replacement[index] == '\\' && index + 1 < replacement.size() && replacement[index + 1].isDigit();
        text += isReference ? match.captured(replacement[++index].digitValue()) : replacement.mid(index, 1);
    }
    return text;
}

Replaced replaceMatches(Document *document, const Codec &codec, const Replacing &replacing, Range within)
{
    Range changed;
    std::string text;
    int count = 0;
    for (int line = document->lineAt(within.begin); line <= document->lineAt(within.end); ++line) {
        const Range range = document->rangeOfLines(line, line);
        // Each offset is counted from the one before, so that a long line is read once.
        int offset = range.begin;
        qsizetype position = 0;
        const auto advanceTo = [&](qsizetype next) {
            offset += codec.byteCount(document->text({offset, range.end}), next - position);
            position = next;
            return offset;
        };
        const QString shown = codec.decode(document->text(range));
        for (const QRegularExpressionMatch &match : replacing.pattern.globalMatch(shown)) {
            const int begin = advanceTo(match.capturedStart());
            const int end = advanceTo(match.capturedEnd());
            if (begin < within.begin || end > within.end)
                continue;
            if (count++ == 0)
                changed = {begin, begin};
            text.append(document->text({changed.end, begin})).append(codec.encode(replacing.textFor(match)).value());
            changed.end = end;
        }
    }
    return {Edit::between(document, changed, text), count};
}

} // namespace lsb
