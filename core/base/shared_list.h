#pragma once

#include <algorithm>
#include <cassert>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <optional>

namespace playset {

/// A list with value semantics whose copies share their elements. Copying costs one pointer, and changing,
/// inserting or erasing one element costs O(log n), so a history of edits grows with the edits alone.
/// It is a persistent AVL tree ordered by position. A reference lasts while any copy still holds its element.
template <class Value>
class SharedList {
public:
    class Iterator {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = Value;
        using difference_type = std::ptrdiff_t;
        using pointer = const Value*;
        using reference = const Value&;

        Iterator() = default;
        Iterator(const SharedList* list, std::size_t index) : list_(list), index_(index) {}
        reference operator*() const { return (*list_)[index_]; }
        pointer operator->() const { return &**this; }
        Iterator& operator++() { return *this = {list_, index_ + 1}; }
        Iterator operator++(int) { return {list_, index_++}; }
        bool operator==(const Iterator&) const = default;

    private:
        const SharedList* list_ = nullptr;
        std::size_t index_ = 0;
    };

    SharedList() = default;
    SharedList(std::initializer_list<Value> values) {
        for (const Value& value : values)
            append(value);
    }

    [[nodiscard]] std::size_t size() const { return sizeOf(root_); }
    [[nodiscard]] bool empty() const { return !root_; }
    [[nodiscard]] Iterator begin() const { return {this, 0}; }
    [[nodiscard]] Iterator end() const { return {this, size()}; }

    const Value& operator[](std::size_t index) const {
        assert(index < size());
        const Node* node = root_.get();
        while (index != sizeOf(node->left)) {
            if (index < sizeOf(node->left)) {
                node = node->left.get();
            } else {
                index -= sizeOf(node->left) + 1;
                node = node->right.get();
            }
        }
        return *node->element;
    }

    template <class Predicate>
    [[nodiscard]] std::optional<std::size_t> indexWhere(const Predicate& matches) const {
        for (std::size_t i = 0; i < size(); ++i)
            if (matches((*this)[i]))
                return i;
        return std::nullopt;
    }

    void insert(std::size_t index, Value value) { root_ = inserted(root_, index, share(std::move(value))); }
    void append(Value value) { insert(size(), std::move(value)); }
    void erase(std::size_t index) { root_ = erased(root_, index); }
    void set(std::size_t index, Value value) { root_ = replaced(root_, index, share(std::move(value))); }

    /// Replaces an element with a copy that `change` has altered.
    template <class Change>
    void update(std::size_t index, const Change& change) {
        Value value = (*this)[index];
        change(value);
        set(index, std::move(value));
    }

    /// Whether the two are copies of each other, with no change since.
    [[nodiscard]] bool isSameAs(const SharedList& other) const { return root_ == other.root_; }

    bool operator==(const SharedList& other) const { return size() == other.size() && equal(root_, other.root_); }

private:
    struct Node;
    using Tree = std::shared_ptr<const Node>;
    using Element = std::shared_ptr<const Value>;
    struct Node {
        Tree left;
        Element element;
        Tree right;
        std::size_t size = 0;
        int height = 0;
    };

    explicit SharedList(Tree root) : root_(std::move(root)) {}

    static Element share(Value value) { return std::make_shared<const Value>(std::move(value)); }
    static std::size_t sizeOf(const Tree& tree) { return tree ? tree->size : 0; }
    static int heightOf(const Tree& tree) { return tree ? tree->height : 0; }

    static Tree join(const Tree& left, const Element& element, const Tree& right) {
        return std::make_shared<const Node>(Node{left, element, right, sizeOf(left) + 1 + sizeOf(right),
                                                 1 + std::max(heightOf(left), heightOf(right))});
    }

    static Tree balanced(const Tree& left, const Element& element, const Tree& right) {
        if (heightOf(left) > heightOf(right) + 1) {
            const Tree& inner = left->right;
            if (heightOf(left->left) >= heightOf(inner))
                return join(left->left, left->element, join(inner, element, right));
            return join(join(left->left, left->element, inner->left), inner->element,
                        join(inner->right, element, right));
        }
        if (heightOf(right) > heightOf(left) + 1) {
            const Tree& inner = right->left;
            if (heightOf(right->right) >= heightOf(inner))
                return join(join(left, element, inner), right->element, right->right);
            return join(join(left, element, inner->left), inner->element,
                        join(inner->right, right->element, right->right));
        }
        return join(left, element, right);
    }

    static Tree inserted(const Tree& tree, std::size_t index, const Element& element) {
        if (!tree)
            return join({}, element, {});
        const std::size_t here = sizeOf(tree->left);
        if (index <= here)
            return balanced(inserted(tree->left, index, element), tree->element, tree->right);
        return balanced(tree->left, tree->element, inserted(tree->right, index - here - 1, element));
    }

    static Tree replaced(const Tree& tree, std::size_t index, const Element& element) {
        const std::size_t here = sizeOf(tree->left);
        // The shape stays, so the branches beside the path need not be read.
        return std::make_shared<const Node>(Node{
            index < here ? replaced(tree->left, index, element) : tree->left, index == here ? element : tree->element,
            index > here ? replaced(tree->right, index - here - 1, element) : tree->right, tree->size, tree->height});
    }

    static Tree erased(const Tree& tree, std::size_t index) {
        const std::size_t here = sizeOf(tree->left);
        if (index < here)
            return balanced(erased(tree->left, index), tree->element, tree->right);
        if (index > here)
            return balanced(tree->left, tree->element, erased(tree->right, index - here - 1));
        if (!tree->right)
            return tree->left;
        const Node* successor = tree->right.get();
        while (successor->left)
            successor = successor->left.get();
        return balanced(tree->left, successor->element, erased(tree->right, 0));
    }

    /// Of two lists of one size. Shared branches are skipped, so comparing across one edit costs O(log n).
    static bool equal(const Tree& a, const Tree& b) {
        if (a == b)
            return true;
        if (a->left != b->left && sizeOf(a->left) != sizeOf(b->left)) {
            const SharedList first(a);
            const SharedList second(b);
            return std::equal(first.begin(), first.end(), second.begin());
        }
        return (a->element == b->element || *a->element == *b->element) && equal(a->left, b->left) &&
               equal(a->right, b->right);
    }

    Tree root_;
};

} // namespace playset
