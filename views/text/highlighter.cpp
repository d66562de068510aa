#include "views/text/highlighter.h"

#include "model/base/codec.h"
#include "views/common/decorations.h"
#include "views/common/widgets.h"

#include <KSyntaxHighlighting/FoldingRegion>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/State>
#include <QApplication>

namespace lsb {

namespace {

KSyntaxHighlighting::Repository &repository()
{
    static KSyntaxHighlighting::Repository instance;
    return instance;
}

/// A block's user state is twice the generation that formatted it, plus this if a fold starts there.
constexpr int foldBit = 1;

} // namespace

KSyntaxHighlighting::Definition lsbDefinition()
{
    return repository().definitionForName("LSF lsb.resources");
}

KSyntaxHighlighting::Theme themeFor(const QPalette &palette)
{
    return repository().defaultTheme(isDark(palette) ? KSyntaxHighlighting::Repository::DarkTheme
                                                     : KSyntaxHighlighting::Repository::LightTheme);
}

void Highlighter::setPalette(const QPalette &palette)
{
    setTheme(themeFor(palette));
    m_paper = dimmedBase(palette);
    invalidateAll();
}

void Highlighter::scan(const QString &text)
{
    // Colours beyond this would cost more than they tell.
    constexpr int longestColoured = 5000;
    m_formats.clear();
    m_fold = 0;
    highlightLine(text.left(longestColoured), KSyntaxHighlighting::State());
}

bool Highlighter::highlight(QTextBlock block)
{
    if (block.userState() >= 0 && block.userState() / 2 == m_generation)
        return false;
    const QString text = block.text();
    scan(text);
    QTextCharFormat unseen;
    unseen.setForeground(Qt::transparent);
    for (int i = 0; i < text.size() && m_formats.size() < 2000; ++i) {
        if (Codec::isStandIn(text[i]))
            m_formats.append({i, 1, unseen});
    }
    block.layout()->setFormats(m_formats);
    block.setUserState(m_generation * 2 + (m_fold > 0 ? foldBit : 0));
    return true;
}

bool Highlighter::startsFold(const QTextBlock &block)
{
    return block.userState() >= 0 && (block.userState() & foldBit) != 0;
}

QTextBlock Highlighter::foldEnd(const QTextBlock &start)
{
    scan(start.text());
    const int region = m_fold;
    int depth = 1;
    for (QTextBlock block = start.next(); block.isValid() && region > 0; block = block.next()) {
        scan(block.text());
        depth += int(m_fold == region) - int(m_fold == -region);
        if (depth == 0)
            return block;
    }
    return {};
}

void Highlighter::applyFormat(int offset, int length, const KSyntaxHighlighting::Format &format)
{
    if (length == 0 || format.isDefaultTextStyle(theme()))
        return;
    QTextCharFormat style;
    if (format.hasTextColor(theme()))
        style.setForeground(readable(format.textColor(theme()), m_paper));
    if (format.isBold(theme()))
        style.setFontWeight(QFont::Bold);
    m_formats.append({offset, length, style});
}

void Highlighter::applyFolding(int /*offset*/, int /*length*/, KSyntaxHighlighting::FoldingRegion region)
{
    m_fold = (region.type() == KSyntaxHighlighting::FoldingRegion::Begin ? 1 : -1) * (std::abs(int(region.id())) + 1);
}

} // namespace lsb
