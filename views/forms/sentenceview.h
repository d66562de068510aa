#pragma once

#include <QTextBrowser>

namespace lsb {

/// What an entry means, with its names set off. It keeps its height while one entry is edited.
class SentenceView : public QTextBrowser
{
    Q_OBJECT

public:
    SentenceView();

    /// `warning` goes first, in bold.
    void present(const QString &warning, const QStringList &sentences, bool isOtherEntry);
    QString plainText() const { return m_sentences.join('\n'); }

protected:
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    void render();
    void fit();

    QString m_warning;
    QStringList m_sentences;
    int m_width = 0;
};

} // namespace lsb
