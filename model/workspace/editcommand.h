#pragma once

#include "model/workspace/document.h"

#include <QUndoCommand>

#include <functional>

namespace lsb {

/// One replacement in one file, with all that is needed to take it back.
struct Edit {
    Document *document = nullptr;
    int at = 0;
    QByteArray removed;
    QByteArray inserted;

    /// Without the bytes at either end that stay the same.
    static Edit between(Document *document, Range range, std::string_view text);
    bool isEmpty() const { return removed.isEmpty() && inserted.isEmpty(); }
    Edit inverse() const { return {document, at, inserted, removed}; }
};

/// What turns the document into these bytes. It goes line by line, so that the cursor and the selection stay on what
/// has not changed.
std::vector<Edit> editsTowards(Document *document, const QByteArray &bytes);

enum class Merging {
    Never,
    /// With the step before, if that was typed right beside it.
    Typing,
    /// With the step before, if that has the same name and line. Both vanish if they cancel.
    Repeats,
};

/// The only kind of undo step. Each edit's offset is valid after those before it.
class EditCommand : public QUndoCommand
{
public:
    using Apply = std::function<void(const std::vector<Edit> &)>;

    EditCommand(const QString &name, std::vector<Edit> edits, Merging merging, Apply apply);

    void redo() override { m_apply(m_edits); }
    void undo() override;
    int id() const override { return m_merging == Merging::Never ? -1 : int(m_merging); }
    bool mergeWith(const QUndoCommand *command) override;

private:
    bool continuesTyping(const Edit &next) const;

    std::vector<Edit> m_edits;
    Merging m_merging;
    Apply m_apply;
    int m_line;
    std::size_t m_hashBefore = 0;
};

} // namespace lsb
