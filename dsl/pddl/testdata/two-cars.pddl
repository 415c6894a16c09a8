(define (problem two-cars)
  (:domain ferry)
  (:objects
    car-1 car-2 - car
    east west - port)
  (:init
    (at car-1 east)
    (at car-2 east)
    (= (distance east west) 3)
    (= (distance west east) 2)
    (moored east))
  (:goal (and
    (at car-1 west)
    (at car-2 west)))
  (:metric minimize (total-cost)))
