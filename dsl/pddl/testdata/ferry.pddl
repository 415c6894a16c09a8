; A ferry that carries one car at a time.
(define (domain ferry)
  (:requirements :adl :action-costs)
  (:types car port - object)
  (:predicates
    (at ?c - car ?p - port)
    (aboard ?c - car)
    (moored ?p - port)
    (full))
  (:functions (total-cost) (distance ?a ?b - port))
  (:derived (full)
    (exists (?c - car) (aboard ?c)))
  (:action board
    :parameters (?c - car ?p - port)
    :precondition (and
      (at ?c ?p)
      (not (full))
      (moored ?p))
    :effect (and
      (not (at ?c ?p))
      (aboard ?c)))
  (:action sail-to
    :parameters (?from ?to - port)
    :precondition (moored ?from)
    :effect (and
      (not (moored ?from))
      (moored ?to)
      (forall (?c - car)
        (when (aboard ?c)
          (and (not (aboard ?c)) (at ?c ?to))))
      (increase (total-cost) (distance ?from ?to)))))
