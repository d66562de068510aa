#pragma once

#include "model/workspace/replacing.h"
#include "views/text/texteditor.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace lsb {

class FindBar : public QWidget
{
    Q_OBJECT

public:
    FindBar(Session &session, TextEditor *editor);

    void open(bool withReplace);
    void find(bool backwards);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    QRegularExpression pattern() const;
    Replacing replacing() const;
    /// Says so if the pattern is faulty.
    bool hasPattern();
    void findFrom(int position, bool backwards);
    void replace();
    void replaceAll();

    Session &m_session;
    TextEditor *m_editor;
    QLineEdit *m_needle;
    QLineEdit *m_replacement;
    QToolButton *m_matchCase;
    QToolButton *m_wholeWords;
    QToolButton *m_regular;
    QComboBox *m_scope;
    QWidget *m_replaceRow;
    QLabel *m_result;
    /// What was selected when the bar was opened, since finding selects something else.
    QTextCursor m_selection;
};

} // namespace lsb
