#pragma once

#include <QByteArray>

#include <optional>
#include <vector>

namespace lsb {

/// Two texts that have come from one, combined line by line.
class Merge
{
public:
    /// Lines that both have changed, in different ways.
    struct Conflict {
        /// Where it begins in my text, counted from 1.
        int line;
        QByteArray mine;
        QByteArray theirs;
    };
    enum class Side { Mine, Theirs };

    /// Lines of the base, counted from 0. Changes within or beside them cannot be combined: they are one conflict.
    struct Tie {
        int begin;
        int end;
    };

    Merge(const QByteArray &base, const QByteArray &mine, const QByteArray &theirs, std::optional<Tie> tie = {});

    const std::vector<Conflict> &conflicts() const { return m_conflicts; }
    /// There must be one choice for each conflict.
    QByteArray result(const std::vector<Side> &choices = {}) const;

private:
    /// What stands before, between and after the conflicts.
    std::vector<QByteArray> m_agreed = {QByteArray()};
    std::vector<Conflict> m_conflicts;
};

} // namespace lsb
