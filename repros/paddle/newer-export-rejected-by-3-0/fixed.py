import numpy as np
from paddle import inference

predictor = inference.create_predictor(inference.Config("model.json", "model.pdiparams"))
picture = predictor.get_input_handle(predictor.get_input_names()[0])
picture.copy_from_cpu(np.ones([1, 1, 4, 4], "float32"))
predictor.run()
pooled = predictor.get_output_handle(predictor.get_output_names()[0]).copy_to_cpu()
assert pooled.shape == (1, 1, 2, 2)
