/* Edmonds' blossom algorithm, in its primal-dual form.
 *
 * Each vertex has a price, and an edge's slack is its cost less the prices of its ends. No slack is negative
 * and only edges without slack are matched, so a perfect matching, once found, is the cheapest.
 *
 * A search grows a tree of such edges from every unmatched node. Its nodes are outer (the root, and those
 * reached by a matched edge) and inner by turns. An edge between the outer nodes of two trees completes a
 * path whose edges are flipped, which matches two more. Within one tree it closes a ring of odd length, a
 * blossom, which from then on acts as one node. When nothing can grow, outer prices rise and inner prices
 * fall until an edge loses its slack, or an inner blossom has given back all that it gained and is opened
 * again.
 *
 * Nodes below `count` are vertices, the others blossoms. Costs are taken four times, so that halves are
 * whole. */
#include "server/event/formats/matching.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

#include "common/text/alloc.h"

enum { NONE = -1 };

enum label { UNREACHED, OUTER, INNER };

struct edge {
    int16_t from, to; /* vertices */
};

struct node {
    matching_cost price;
    matching_cost nearest_slack;
    int nearest; /* the outer vertex with the least slack to this node */
    int mate;    /* a vertex */
    int source;  /* of an inner node: the vertex from which it was reached */
    int parent;  /* the blossom that holds it directly */
    int top;     /* the outermost node that holds it; NONE for a blossom not in use */
    int visit;
    enum label label;
    int *ring; /* a blossom's nodes, starting with the one that is matched outside */
    int ring_size;
};

struct graph {
    int count, capacity;
    const matching_cost *costs;
    struct node *nodes;
    struct edge *edges; /* between any two nodes, the edge with the least slack */
    int *queue;         /* outer vertices whose edges have not been looked at */
    int queued;
    int visit;
};

static struct edge *between(const struct graph *graph, int from, int to)
{
    return &graph->edges[from * graph->capacity + to];
}

static matching_cost slack(const struct graph *graph, struct edge edge)
{
    return 4 * graph->costs[edge.from * graph->count + edge.to] - graph->nodes[edge.from].price -
           graph->nodes[edge.to].price;
}

static int top(const struct graph *graph, int node)
{
    return node == NONE ? NONE : graph->nodes[node].top;
}

static void set_top(struct graph *graph, int node, int outermost)
{
    graph->nodes[node].top = outermost;
    for (int i = 0; i < graph->nodes[node].ring_size; i++)
        set_top(graph, graph->nodes[node].ring[i], outermost);
}

static void enqueue(struct graph *graph, int node)
{
    if (node < graph->count)
        graph->queue[graph->queued++] = node;
    for (int i = 0; i < graph->nodes[node].ring_size; i++)
        enqueue(graph, graph->nodes[node].ring[i]);
}

static void make_outer(struct graph *graph, int node)
{
    graph->nodes[node].label = OUTER;
    graph->nodes[node].nearest = NONE;
    enqueue(graph, node);
}

static void offer_nearest(struct node *node, int vertex, matching_cost its_slack)
{
    if (node->nearest == NONE || its_slack < node->nearest_slack) {
        node->nearest = vertex;
        node->nearest_slack = its_slack;
    }
}

static void find_nearest(struct graph *graph, int node)
{
    graph->nodes[node].nearest = NONE;
    for (int vertex = 0; vertex < graph->count; vertex++)
        if (top(graph, vertex) != node && graph->nodes[top(graph, vertex)].label == OUTER)
            offer_nearest(&graph->nodes[node], vertex, slack(graph, *between(graph, node, vertex)));
}

static void reverse(int items[], int count)
{
    for (int i = 0, j = count - 1; i < j; i++, j--) {
        int item = items[i];
        items[i] = items[j];
        items[j] = item;
    }
}

/* The index in the ring of the node that holds the vertex. The ring is turned round if that makes it even. */
static int even_index(struct graph *graph, int blossom, int vertex)
{
    struct node *node = &graph->nodes[blossom];
    int index = 0;

    while (graph->nodes[vertex].parent != blossom)
        vertex = graph->nodes[vertex].parent;
    while (node->ring[index] != vertex)
        index++;
    if (index % 2 == 0)
        return index;
    reverse(node->ring + 1, node->ring_size - 1);
    return node->ring_size - index;
}

/* One direction of a matched edge. A blossom is matched anew inside, to free the edge's end. */
static void set_mate(struct graph *graph, int from, int to)
{
    struct node *node = &graph->nodes[from];
    struct edge edge = *between(graph, from, to);

    node->mate = edge.to;
    if (from < graph->count)
        return;
    int index = even_index(graph, from, edge.from);
    for (int i = 0; i < index; i++)
        set_mate(graph, node->ring[i], node->ring[i ^ 1]);
    set_mate(graph, node->ring[index], edge.to);
    reverse(node->ring, index);
    reverse(node->ring + index, node->ring_size - index);
    reverse(node->ring, node->ring_size);
}

static int inner_above(const struct graph *graph, int outer)
{
    return top(graph, graph->nodes[outer].mate);
}

static int outer_above(const struct graph *graph, int outer)
{
    int inner = inner_above(graph, outer);

    return inner == NONE ? NONE : top(graph, graph->nodes[inner].source);
}

static void flip_path_to_root(struct graph *graph, int outer, int partner)
{
    for (;;) {
        int inner = inner_above(graph, outer), next = outer_above(graph, outer);

        set_mate(graph, outer, partner);
        if (inner == NONE)
            return;
        set_mate(graph, inner, next);
        outer = next;
        partner = inner;
    }
}

static int common_ancestor(struct graph *graph, int left, int right)
{
    graph->visit++;
    for (; left != NONE; left = outer_above(graph, left))
        graph->nodes[left].visit = graph->visit;
    while (right != NONE && graph->nodes[right].visit != graph->visit)
        right = outer_above(graph, right);
    return right;
}

static void add_path_to_ring(struct graph *graph, struct node *blossom, int outer, int base)
{
    for (; outer != base; outer = outer_above(graph, outer)) {
        blossom->ring[blossom->ring_size++] = outer;
        blossom->ring[blossom->ring_size++] = inner_above(graph, outer);
        enqueue(graph, inner_above(graph, outer));
    }
}

static void find_edges_of_blossom(struct graph *graph, int blossom)
{
    const struct node *node = &graph->nodes[blossom];

    for (int other = 0; other < graph->capacity; other++) {
        if (top(graph, other) == NONE || top(graph, other) == blossom)
            continue;
        struct edge best = *between(graph, node->ring[0], other);
        for (int i = 1; i < node->ring_size; i++)
            if (slack(graph, *between(graph, node->ring[i], other)) < slack(graph, best))
                best = *between(graph, node->ring[i], other);
        *between(graph, blossom, other) = best;
        *between(graph, other, blossom) = (struct edge){best.to, best.from};
    }
}

static void close_blossom(struct graph *graph, int left, int right, int base)
{
    int blossom = graph->count;

    while (top(graph, blossom) != NONE)
        blossom++;
    struct node *node = &graph->nodes[blossom];
    *node =
        (struct node){.mate = graph->nodes[base].mate, .parent = NONE, .label = OUTER, .ring = node->ring};
    node->ring[node->ring_size++] = base;
    add_path_to_ring(graph, node, left, base);
    reverse(node->ring + 1, node->ring_size - 1);
    add_path_to_ring(graph, node, right, base);
    for (int i = 0; i < node->ring_size; i++)
        graph->nodes[node->ring[i]].parent = blossom;
    set_top(graph, blossom, blossom);
    find_edges_of_blossom(graph, blossom);
    find_nearest(graph, blossom);
}

/* The even way round the ring, from where the tree enters to the base, stays in the tree. */
static void open_blossom(struct graph *graph, int blossom)
{
    struct node *node = &graph->nodes[blossom];
    int entry = even_index(graph, blossom, between(graph, blossom, node->source)->from);

    for (int i = 0; i < node->ring_size; i++) {
        struct node *part = &graph->nodes[node->ring[i]];

        set_top(graph, node->ring[i], node->ring[i]);
        part->parent = NONE;
        part->label = i <= entry ? INNER : UNREACHED;
        if (i < entry && i % 2 == 1)
            make_outer(graph, node->ring[i]);
        else if (i <= entry)
            part->source = i == entry ? node->source : between(graph, node->ring[i + 1], node->ring[i])->from;
    }
    for (int i = entry + 1; i < node->ring_size; i++)
        find_nearest(graph, node->ring[i]);
    node->top = NONE;
    node->ring_size = 0;
}

/* Follows an edge without slack from an outer vertex. Returns true if that matched two more. */
static bool follow(struct graph *graph, int vertex, int to)
{
    int from = top(graph, vertex);
    struct node *node = &graph->nodes[to];

    if (node->label == UNREACHED) {
        node->label = INNER;
        node->source = vertex;
        make_outer(graph, top(graph, node->mate));
        return false;
    }
    int base = common_ancestor(graph, from, to);
    if (base != NONE) {
        close_blossom(graph, from, to, base);
        return false;
    }
    flip_path_to_root(graph, from, to);
    flip_path_to_root(graph, to, from);
    return true;
}

static bool scan(struct graph *graph, int vertex)
{
    for (int other = 0; other < graph->count; other++) {
        int to = top(graph, other);

        if (to == top(graph, vertex) || graph->nodes[to].label == INNER)
            continue;
        matching_cost its_slack = slack(graph, (struct edge){(int16_t)vertex, (int16_t)other});
        if (its_slack > 0)
            offer_nearest(&graph->nodes[to], vertex, its_slack);
        else if (follow(graph, vertex, to))
            return true;
    }
    return false;
}

/* The node that first stops prices from moving, and how far they can. */
static int find_limit(const struct graph *graph, matching_cost *step)
{
    int limit = NONE;

    for (int i = 0; i < graph->capacity; i++) {
        const struct node *node = &graph->nodes[i];

        if (node->top != i || (node->label == INNER ? i < graph->count : node->nearest == NONE))
            continue;
        matching_cost room = node->label == INNER   ? node->price
                             : node->label == OUTER ? node->nearest_slack / 2
                                                    : node->nearest_slack;
        if (limit == NONE || room < *step) {
            limit = i;
            *step = room;
        }
    }
    return limit;
}

static void move_prices(struct graph *graph, matching_cost step)
{
    for (int i = 0; i < graph->capacity; i++) {
        struct node *node = &graph->nodes[i];

        if (i >= graph->count && node->top != i)
            continue;
        enum label label = graph->nodes[node->top].label;
        node->price += label == OUTER ? step : label == INNER ? -step : 0;
        if (node->top == i && node->nearest != NONE && label != INNER)
            node->nearest_slack -= label == OUTER ? 2 * step : step;
    }
}

/* Matches two more vertices, or returns false if all are matched. */
static bool search(struct graph *graph)
{
    graph->queued = 0;
    for (int i = 0; i < graph->capacity; i++) {
        graph->nodes[i].label = UNREACHED;
        graph->nodes[i].nearest = NONE;
        if (top(graph, i) == i && graph->nodes[i].mate == NONE)
            make_outer(graph, i);
    }
    for (int next = 0;;) {
        matching_cost step = 0;

        while (next < graph->queued)
            if (scan(graph, graph->queue[next++]))
                return true;
        int limit = find_limit(graph, &step);
        if (limit == NONE)
            return false;
        move_prices(graph, step);
        if (graph->nodes[limit].label == INNER)
            open_blossom(graph, limit);
        else if (follow(graph, graph->nodes[limit].nearest, limit))
            return true;
    }
}

/* The least slack at a vertex, and its other end; an unmatched one if there is the choice. */
static int cheapest_neighbour(const struct graph *graph, int vertex, matching_cost *least)
{
    int best = NONE;

    for (int other = 0; other < graph->count; other++) {
        matching_cost its_slack = slack(graph, *between(graph, vertex, other));

        if (other != vertex && (best == NONE || its_slack < *least ||
                                (its_slack == *least && graph->nodes[best].mate != NONE))) {
            best = other;
            *least = its_slack;
        }
    }
    return best;
}

/* Most vertices can be matched with no search. Prices stay even, as the halving of slack needs. */
static void match_greedily(struct graph *graph)
{
    for (int vertex = 0; vertex < graph->count; vertex++) {
        struct node *node = &graph->nodes[vertex];
        matching_cost least = 0;

        if (node->mate != NONE)
            continue;
        int other = cheapest_neighbour(graph, vertex, &least);
        if (other > vertex && graph->nodes[other].mate == NONE && least % 4 == 0) {
            matching_cost theirs = 0;

            cheapest_neighbour(graph, other, &theirs);
            if (theirs == least) {
                least /= 2;
                graph->nodes[other].price += least;
            }
        }
        node->price += least;
        if (graph->nodes[other].mate == NONE) {
            node->mate = other;
            graph->nodes[other].mate = vertex;
        }
    }
}

void match_at_least_cost(int count, const matching_cost costs[], int mates[])
{
    size_t capacity = (size_t)count + (size_t)count / 2;
    struct graph graph = {.count = count,
                          .capacity = (int)capacity,
                          .costs = costs,
                          .nodes = must_alloc(capacity, sizeof(struct node)),
                          .edges = must_alloc(capacity * capacity, sizeof(struct edge)),
                          .queue = must_alloc((size_t)count, sizeof(int))};
    int *rings = must_alloc((size_t)count / 2 * (size_t)count, sizeof *rings);

    for (int i = 0; i < graph.capacity; i++)
        graph.nodes[i] = (struct node){.mate = NONE,
                                       .parent = NONE,
                                       .top = i < count ? i : NONE,
                                       .ring = i < count ? NULL : &rings[(i - count) * count]};
    for (int from = 0; from < count; from++)
        for (int to = 0; to < count; to++)
            *between(&graph, from, to) = (struct edge){(int16_t)from, (int16_t)to};
    match_greedily(&graph);
    while (search(&graph))
        continue;
    for (int i = 0; i < count; i++)
        mates[i] = graph.nodes[i].mate;
    free(rings);
    free(graph.queue);
    free(graph.edges);
    free(graph.nodes);
}
