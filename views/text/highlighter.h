#pragma once

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Theme>
#include <QPalette>
#include <QTextBlock>
#include <QTextLayout>

namespace lsb {

KSyntaxHighlighting::Definition lsbDefinition();
KSyntaxHighlighting::Theme themeFor(const QPalette &palette);

/// Colours single lines on demand. Our definition's rules are local to a line, so only those in view need it.
class Highlighter : public KSyntaxHighlighting::AbstractHighlighter
{
public:
    Highlighter() { AbstractHighlighter::setDefinition(lsbDefinition()); }

    void setPalette(const QPalette &palette);
    /// Formats the block unless that is done already. Returns whether it did.
    bool highlight(QTextBlock block);
    static void invalidate(QTextBlock block) { block.setUserState(-1); }
    void invalidateAll() { ++m_generation; }
    /// Whether a section or an #if block starts here.
    static bool startsFold(const QTextBlock &block);
    /// The block that closes the fold, or an invalid one.
    QTextBlock foldEnd(const QTextBlock &start);

protected:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format &format) override;
    void applyFolding(int offset, int length, KSyntaxHighlighting::FoldingRegion region) override;

private:
    void scan(const QString &text);

    QList<QTextLayout::FormatRange> m_formats;
    /// Of the line scanned last: the region's id if it opens one, its negative if it closes one, else 0.
    int m_fold = 0;
    int m_generation = 0;
    /// The background with the least contrast.
    QColor m_paper;
};

} // namespace lsb
