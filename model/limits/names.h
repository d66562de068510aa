#pragma once

#include <QList>

#include <span>

namespace lsb {

/// Some names of one kind of consumer, or all but some. The names go by the ids of a NameTable.
class Names
{
public:
    /// What an id stands for. It is the id's lowest bits.
    enum Sort : unsigned {
        /// One user, queue, host, project or application.
        One,
        /// The members of a group that no file lists: any number of names, which may have ids of their own as well.
        Unlisted,
        /// What "all" leaves out: hosts of other clusters, and jobs without an application or a licence project.
        Outside,
    };
    static constexpr std::size_t sortCount = 3;

    /// Index 0 stands for all names of its sort that have no id.
    static constexpr int idOf(int index, Sort sort = One) { return index << 2 | int(sort); }
    static constexpr int indexOf(int id) { return id >> 2; }
    static constexpr Sort sortOf(int id) { return Sort(id & 3); }

    Names() = default;
    /// The ids may come in any order, and twice.
    explicit Names(QList<int> ids);
    static Names of(std::span<const int> ids);
    static Names of(int id);
    static Names all(Sort sort);
    /// All that the word "all" holds.
    static Names all() { return all(One) | all(Unlisted); }
    static Names unionOf(std::span<const Names *const> parts);

    bool contains(int id) const;
    bool isEmpty() const { return isFinite() && ids().empty(); }
    bool isFinite() const { return m_sorts == 0; }
    bool hasAll(Sort sort) const { return (m_sorts >> sort & 1U) != 0; }
    /// Whether it holds names whose number is not known.
    bool isOpen() const;
    /// Sorted. The members or, of a sort of which it has all, the exceptions.
    std::span<const int> ids() const { return m_only >= 0 ? std::span(&m_only, 1) : std::span(m_several); }

    bool isWithin(const Names &other) const;
    bool intersects(const Names &other) const;
    Names operator|(const Names &other) const;
    Names operator&(const Names &other) const;
    Names operator-(const Names &other) const;
    /// Those that just one of the two holds.
    Names differenceTo(const Names &other) const { return (*this - other) | (other - *this); }
    bool operator==(const Names &) const = default;
    std::size_t hash() const;

private:
    Names combined(const Names &other, unsigned (*operation)(unsigned, unsigned)) const;

    /// A bit for each sort of which it has all.
    unsigned m_sorts = 0;
    /// Most lists have one name, which takes no room on the heap.
    int m_only = -1;
    QList<int> m_several;
};

} // namespace lsb
