#include "model/base/codec.h"

#include <QLocale>

#include <algorithm>

namespace lsb {

namespace {

constexpr char16_t firstByteStandIn = 0xF700;
constexpr char16_t firstFragileStandIn = 0xF800;
constexpr std::u16string_view fragile{u"\0\r\u00A0\u2028\u2029\uFEFF\uFDD0\uFDD1\uFFFC", 9};

bool standsForByte(QChar c)
{
    return c.unicode() >= firstByteStandIn + 0x80 && c.unicode() < firstFragileStandIn;
}

bool standsForFragile(QChar c)
{
    return c.unicode() >= firstFragileStandIn && c.unicode() < firstFragileStandIn + fragile.size();
}

QChar concealed(QChar c)
{
    const std::size_t index = fragile.find(c.unicode());
    return index == std::u16string_view::npos ? c : QChar(char16_t(firstFragileStandIn + index));
}

QChar revealed(QChar c)
{
    return standsForFragile(c) ? QChar(fragile[c.unicode() - firstFragileStandIn]) : c;
}

bool isPlain(char c)
{
    return c != '\r' && c != '\0' && static_cast<unsigned char>(c) < 0x80;
}

} // namespace

int utf8Length(std::string_view bytes)
{
    const auto lead = static_cast<unsigned char>(bytes.front());
    if (lead < 0x80)
        return 1;
    const int length = std::countl_one(lead);
    return length <= std::ssize(bytes) && QByteArrayView(bytes.data(), length).isValidUtf8() ? length : 0;
}

int characterCount(std::string_view bytes)
{
    int count = 0;
    for (; !bytes.empty(); ++count)
        bytes.remove_prefix(std::max(1, utf8Length(bytes)));
    return count;
}

QString filledIn(QString text, const QStringList &arguments)
{
    const auto argumentAt = [&](qsizetype digit) { return arguments.value(text[digit].digitValue() - 1); };
    const auto asNumber = [](const QString &digits) {
        return digits.toLongLong() == 0 ? digits : QLocale().toString(digits.toLongLong());
    };
    // From the back, so that a %2 in an argument stays as it is.
    for (qsizetype at = text.size() - 2; at >= 0; --at) {
        if (text[at] == '%' && text[at + 1].isDigit())
            text.replace(at, 2, argumentAt(at + 1));
        else if (text[at] == '%' && text[at + 1] == 'L' && at + 2 < text.size())
            text.replace(at, 3, asNumber(argumentAt(at + 2)));
    }
    return text;
}

int Codec::decodeOne(std::string_view bytes, QString &text) const
{
    if (bytes.starts_with("\r\n")) {
        text += '\n';
        return 2;
    }
    const auto lead = static_cast<unsigned char>(bytes.front());
    const int length = m_encoding == Encoding::Latin1 ? 1 : utf8Length(bytes);
    char32_t point = length > 1 ? lead & (0xFFU >> (length + 1)) : lead;
    for (int i = 1; i < length; ++i)
        point = point << 6 | (static_cast<unsigned char>(bytes[i]) & 0x3FU);
    if (QChar::requiresSurrogates(point)) {
        text += QStringView(QChar::fromUcs4(point));
        return length;
    }
    // A character that looks like one of our stand-ins is shown byte by byte, so that both map back.
    const QChar character(static_cast<char16_t>(point));
    const bool undecodable =
        length == 0 || isStandIn(character) || (m_encoding == Encoding::Latin1 && lead >= 0x80 && lead < 0xA0);
    text += undecodable ? QChar(char16_t(firstByteStandIn + lead)) : concealed(character);
    return undecodable ? 1 : length;
}

QString Codec::decode(std::string_view bytes) const
{
    QString text;
    text.reserve(qsizetype(bytes.size()));
    while (!bytes.empty()) {
        const auto plain = std::ranges::find_if_not(bytes, isPlain) - bytes.begin();
        text += QLatin1String(bytes.data(), plain);
        bytes.remove_prefix(plain);
        if (!bytes.empty())
            bytes.remove_prefix(decodeOne(bytes, text));
    }
    return text;
}

int Codec::byteCount(std::string_view bytes, qsizetype length) const
{
    QString text;
    std::size_t at = 0;
    while (text.size() < length && at < bytes.size())
        at += decodeOne(bytes.substr(at), text);
    return int(at);
}

std::optional<std::string> Codec::encode(QStringView text, std::string_view lineEnd) const
{
    std::string bytes;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const QChar c = revealed(text[i]);
        if (c == '\n') {
            bytes += lineEnd;
        } else if (standsForByte(c) || c.unicode() < (m_encoding == Encoding::Latin1 ? 0x100 : 0x80)) {
            bytes += char(c.cell());
        } else if (m_encoding == Encoding::Latin1) {
            return std::nullopt;
        } else if (c.isHighSurrogate() && i + 1 < text.size()) {
            bytes += text.mid(i++, 2).toUtf8().toStdString();
        } else {
            bytes += QString(c).toStdString();
        }
    }
    return bytes;
}

QString Codec::conceal(QString text)
{
    text.replace("\r\n", "\n");
    std::transform(text.begin(), text.end(), text.begin(), concealed);
    return text;
}

QString Codec::reveal(QString text)
{
    std::transform(text.begin(), text.end(), text.begin(), revealed);
    return text;
}

bool Codec::isStandIn(QChar character)
{
    return standsForByte(character) || standsForFragile(character);
}

QString Codec::standInLabel(QChar character)
{
    const QChar original = revealed(character);
    return QString::number(original.cell(), 16).toUpper().rightJustified(2, '0');
}

} // namespace lsb
