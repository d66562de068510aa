#pragma once

#include <QByteArray>
#include <QStringList>

#include <optional>
#include <string>
#include <string_view>

namespace lsb {

enum class Encoding { Utf8, Latin1 };

/// Maps a file's bytes to the text on display and back, without loss. A byte that does not decode, and a
/// character that Qt's text widgets would drop or turn into a line break, each become one stand-in from
/// Unicode's private use area.
class Codec
{
public:
    explicit Codec(Encoding encoding = Encoding::Utf8) : m_encoding(encoding) {}

    Encoding encoding() const { return m_encoding; }
    /// LF and CRLF both become one \n.
    QString decode(std::string_view bytes) const;
    /// Nothing if the encoding lacks one of the characters.
    std::optional<std::string> encode(QStringView text, std::string_view lineEnd = "\n") const;
    /// The number of bytes that the first `length` units of decode(bytes) came from.
    int byteCount(std::string_view bytes, qsizetype length) const;

    /// Prepares text from the clipboard for a text widget.
    static QString conceal(QString text);
    /// Prepares text for the clipboard: only the stand-ins for undecodable bytes remain.
    static QString reveal(QString text);
    static bool isStandIn(QChar character);
    /// Two hexadecimal digits or a symbol to draw in place of a stand-in.
    static QString standInLabel(QChar character);

private:
    /// Appends the first character and returns its bytes.
    int decodeOne(std::string_view bytes, QString &text) const;

    Encoding m_encoding;
};

/// Bytes of the valid UTF-8 character at the start of the text, or 0.
int utf8Length(std::string_view bytes);
/// Code points, with each invalid byte as one.
int characterCount(std::string_view bytes);

/// Puts the arguments in place of %1, %2 and so on, and as numbers in place of %L1. Unlike QString::arg(), a text may
/// leave some of them out.
QString filledIn(QString text, const QStringList &arguments);

/// For messages and labels, where nothing is written back.
inline QString toText(std::string_view bytes)
{
    return QString::fromUtf8(bytes.data(), qsizetype(bytes.size()));
}

} // namespace lsb
