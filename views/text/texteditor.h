#pragma once

#include "model/ask/assist/uses.h"
#include "views/text/codeview.h"

#include <QCompleter>
#include <QStringListModel>

namespace lsb {

/// What the keyboard and the mouse do in the text.
class TextEditor : public CodeView
{
    Q_OBJECT

public:
    explicit TextEditor(Session &session);

    void toggleComment();
    void complete();
    QString wordAtCursor() const;
    /// Offers what can be done about the findings in the cursor's line.
    void offerFixes();
    /// Opens the file that the cursor's #INCLUDE line names, or the definition of the name at the cursor.
    void goToDefinition();

protected:
    bool event(QEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    QMimeData *createMimeDataFromSelection() const override;
    void insertFromMimeData(const QMimeData *source) override;

private:
    /// Selects the part of a name or key before the cursor.
    QTextCursor wordBeforeCursor() const;
    void showCompletions();

    QString tailFor(const QString &word) const;
    int includedFile() const;
    std::optional<Spot> definitionAtCursor() const;
    void addFixes(QMenu *menu);
    QString hoverText(const QPoint &point) const;

    QCompleter *m_completer = nullptr;
    QStringListModel m_completions;
};

} // namespace lsb
